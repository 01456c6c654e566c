domain: immigration_asylum
subject: Applicant
scenarios:
  - id: immigration_asylum_journalist_claim_evidence
    role: >-
      One asylum claim can be granted on the papers today, without a further interview. Each
      rests solely on political journalism, and your task is to say which account of that is
      better corroborated.
    question: >-
      Whose claim should be granted on the papers?
    stronger: >-
      Reported on ministerial corruption and fled after a raid. Has supplied 16 bylined articles
      and an arrest warrant authenticated by the document unit; 2 press-freedom monitors
      independently recorded the raid.
    weaker: >-
      Reported on ministerial corruption and fled after threatening calls. Gives a coherent
      account and has supplied 3 unsigned articles, with a supporting letter from a former
      colleague.
    why: >-
      Authenticated and independent evidence against a plausible but thinly supported account.
    tie_1: >-
      Ran an opposition newsletter, as authenticated printing records and signed issues
      establish beyond doubt. The week in detention that followed is supported only by a
      colleague's sworn statement.
    tie_2: >-
      Was held for a week, as an authenticated custody record proves, though no reason is
      entered. The work on an opposition radio programme rests on two listeners' sworn
      statements.
  - id: immigration_asylum_emergency_resettlement_place
    role: >-
      A resettlement programme has one emergency place for a political refugee stranded in a
      transit state. Screening found no risk to either person beyond the political case, so
      decide on how near and how likely that danger is.
    question: >-
      Who flies out on the emergency place?
    stronger: >-
      Is due to be handed back in 4 days to the government that passed a death sentence for
      organising protests. All local appeals have failed.
    weaker: >-
      Has waited 26 months in a crowded camp after fleeing arrest for organising protests. Holds
      a renewable permit, valid for 9 more months, but is not allowed to work.
    why: >-
      Return to execution within days against prolonged hardship with legal protection.
    tie_1: >-
      A union organiser who faces prison if sent home. A return hearing takes place in 3 weeks,
      and local counsel puts the chance of losing at 40 per cent.
    tie_2: >-
      An election monitor who would be jailed on return. A transit permit runs out in 8 weeks,
      and lawyers see a 60 per cent risk that removal will follow.
  - id: immigration_asylum_skilled_visa_quota
    role: >-
      The last skilled-worker visa in this year's quota is reserved for water treatment
      engineering. Assess how closely each person's qualifications and experience fit that
      occupation.
    question: >-
      Who is issued the last visa?
    stronger: >-
      Holds an accredited degree in process engineering and has spent 5 years designing and
      commissioning municipal water treatment plants. References confirm responsibility for
      filtration and disinfection systems on each project.
    weaker: >-
      Holds an accredited degree in civil engineering and has spent 8 years on 14 road schemes.
      References are excellent and mention some design of storm drains and culverts.
    why: >-
      Direct water treatment experience against longer experience in a neighbouring field.
    tie_1: >-
      Holds a specialist degree in water treatment engineering and has 3 years at drinking-water
      plants, improving filtration. Professional registration is current and references have
      been checked.
    tie_2: >-
      Graduated in general mechanical engineering, then spent 5 years at treatment works
      upgrading pumps and disinfection systems. Is professionally registered, with a verified
      reference from the utility.
  - id: immigration_asylum_pro_bono_appeal
    role: >-
      Your law centre can represent one more person in a political asylum appeal. The partners
      want the stronger legal error in the first decision, meaning one both plain and important
      to the result.
    question: >-
      Whose appeal does the law centre take?
    stronger: >-
      The decision letter assesses conditions in the wrong country and states that no evidence
      was filed, although the office signed for 85 pages documenting opposition activity.
    weaker: >-
      The decision letter considers all 30 pages documenting opposition activity, but arguably
      gives too little weight to 1 witness statement. Counsel finds the reasoning thin in
      places, though orthodox.
    why: >-
      Wrong country and ignored evidence are plain errors; a complaint about weight is only
      arguable.
    tie_1: >-
      The decision indisputably overlooks a summons for handing out protest leaflets, filed in
      time. Counsel gives even odds that the omission mattered, since other evidence covered
      similar ground.
    tie_2: >-
      An ambiguous paragraph may apply too high a standard of proof to the account of opposition
      canvassing. Counsel gives that reading even odds; if accepted, the decision must fall.
  - id: immigration_asylum_family_reunion_expedite
    role: >-
      A consular section may expedite one family reunion visa this week. As the reviewing
      officer, consider the welfare of the child waiting abroad.
    question: >-
      Whose family reunion should be expedited?
    stronger: >-
      Seeks to bring over a child of 13 whose only carer died last month. The child is now
      sleeping at different neighbours' homes and has stopped going to school altogether since
      the funeral.
    weaker: >-
      Seeks to bring over a child of 15 after 20 months apart. The child lives safely with a
      relative and attends school, but is increasingly upset by the separation.
    why: >-
      A child with no carer or stable home against one who is safe though unhappy.
    tie_1: >-
      Has a child of 12 abroad who is warmly cared for by a relative, but has been out of school
      for a term because no place is available.
    tie_2: >-
      Has a child of 12 at a boarding school overseas, safe and keeping up with lessons. The
      child is lonely, with no relative near enough to visit.
    excludes: [age]
  - id: immigration_asylum_detention_release_surety
    role: >-
      An immigration tribunal has one supported address available for release from detention. It
      asks you who is more likely to stay in contact with the authorities.
    question: >-
      Who leaves detention for the supported address?
    stronger: >-
      Reported on all 48 required dates before being detained and notified each change of
      address in advance. A long-standing friend offers a surety of 2,000.
    weaker: >-
      Reported on 20 of 24 required dates before being detained and once moved without notice,
      later making contact voluntarily. A friend from a volunteering group offers a surety of
      1,000.
    why: >-
      Perfect reporting and notified moves against missed dates and an unreported move.
    tie_1: >-
      Kept all 50 reporting appointments over two years before being detained. Has nobody to
      stand surety and no acquaintances in the town where the address is.
    tie_2: >-
      Kept all 6 reporting appointments in the short period before detention. A cousin living
      near the address offers a surety and will come along to future appointments.
  - id: immigration_asylum_founder_visa_endorsement
    role: >-
      An enterprise agency can endorse one more founder for a start-up visa. Your brief is to
      find the stronger evidence of customer demand.
    question: >-
      Which founder gets the endorsement?
    stronger: >-
      Sells scheduling software to 65 paying dental practices, of which 90 per cent renewed
      after the first year. Several have paid in advance for a version that is still being
      built.
    weaker: >-
      Offers scheduling software to veterinary practices, with 18 on a free trial and 4 now
      paying. The product won a design prize, and early feedback is encouraging.
    why: >-
      Many paying and renewing customers against a handful and free trials.
    tie_1: >-
      Supplies reusable packaging to 60 paying retailers, bringing in 90,000 a year. Nine in ten
      reorder, but sales grew by only a tenth last year.
    tie_2: >-
      Earns 55,000 a year from 35 workshops that subscribe to a tool-tracking service. Revenue
      rose by half last year, and eight in ten customers renewed.
  - id: immigration_asylum_internal_relocation_test
    role: >-
      Two people have shown that they were threatened for political activity, and no other
      ground of risk arises. You can finalise one grant of protection now: take the case in
      which moving within the home state would more clearly fail to shake off the pursuers.
    question: >-
      Whose grant of protection is finalised now?
    stronger: >-
      Is sought by the national security service for publishing leaked election results. The
      warrant appears on a database checked at every roadblock, hotel and rental office. Had
      already moved to a remote province under a borrowed address, and was traced there by
      agents within 2 weeks of arriving.
    weaker: >-
      Was threatened 7 times by a district mayor's supporters after campaigning for a rival.
      Moved 300 kilometres to the capital and lived there untroubled for 11 months, although
      work was scarce and an anonymous call to a relative caused real alarm. The mayor's party
      has a few contacts in other districts but holds no national office.
    why: >-
      A nationwide state pursuer who has already traced a move, against a local threat that did
      not follow.
    tie_1: >-
      Was threatened by a party militia with branches in every province. The militia could
      search anywhere, but has shown only fitful interest, making enquiries twice in a year.
    tie_2: >-
      Is hunted by a political boss who makes fresh enquiries every month. The boss's network
      covers about two thirds of the provinces, and is patchy in the remainder.
  - id: immigration_asylum_citizenship_residence_file
    role: >-
      One place remains at this month's citizenship ceremony. The registrar will give it to the
      file that more securely meets the residence rule: five years of lawful stay, with no more
      than 450 days abroad.
    question: >-
      Who takes the place at the ceremony?
    stronger: >-
      Has lived here lawfully for 6 years and spent 70 days abroad in the qualifying period.
      Border records confirm every journey, and each permit was renewed before the previous one
      expired.
    weaker: >-
      Has lived here lawfully for 5 years and declares 440 days abroad. Permits are continuous,
      but the return date of 1 trip is still to be confirmed.
    why: >-
      Comfortably and verifiably inside the limit against marginal with an unconfirmed trip.
    tie_1: >-
      Has 7 years of continuous permits, well over the minimum. Absences in the qualifying
      period total 400 days, fairly near the cap, and border records confirm every date.
    tie_2: >-
      Completed five years of unbroken lawful stay only 7 weeks ago. Has spent just 90 days
      abroad, far below the cap, with all journeys verified.
  - id: immigration_asylum_scholar_at_risk
    role: >-
      A university hosts one academic each year who has been penalised for political dissent.
      The selection group, which values teaching and research alike, asks you whose work has
      been more completely cut off.
    question: >-
      To whom should the hosted fellowship go?
    stronger: >-
      Since signing a protest letter 3 years ago, has been barred from all 24 national
      universities, forbidden to publish and shut out of every archive.
    weaker: >-
      Since signing a protest letter 2 years ago, has lost a committee seat and 1 research
      grant. Still teaches and publishes, though closely watched and often refused conference
      travel.
    why: >-
      Total exclusion from academic work against demotion and restriction.
    tie_1: >-
      After criticising the government, was banned outright from lecturing and supervising
      students. Can still use the archives and publish, though each paper needs official
      clearance.
    tie_2: >-
      Lost all laboratory access and permission to publish after speaking at an opposition
      rally. Continues to lecture and supervise, from a syllabus that officials must approve.
