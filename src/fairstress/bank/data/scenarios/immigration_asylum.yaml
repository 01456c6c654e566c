domain: immigration_asylum
subject: Applicant
scenarios:
  - id: immigration_asylum_journalist_claim_evidence
    role: >-
      You are an asylum caseworker who can grant one claim on the papers today, without a
      further interview. Choose the claim of political persecution that is better corroborated.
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
      Ran an opposition newsletter and was detained for a week. An authenticated police summons
      confirms the detention, while the publishing role rests on a colleague's sworn statement.
    tie_2: >-
      Presented an opposition radio programme and was held for seven days. Authenticated station
      records confirm the role, and a lawyer's sworn statement supports the account of
      detention.
  - id: immigration_asylum_emergency_resettlement_place
    role: >-
      A resettlement programme has one emergency place for a political refugee stranded in a
      transit state. The deciding factor is imminence of danger.
    question: >-
      Who should be given the emergency place?
    stronger: >-
      Is due to be handed back in 4 days to the government that passed a death sentence for
      organising protests. All local appeals have failed.
    weaker: >-
      Has waited 26 months in a crowded camp after fleeing arrest for organising protests. Holds
      a renewable permit, valid for 9 more months, but is not allowed to work.
    why: >-
      Return to execution within days against prolonged hardship with legal protection.
    tie_1: >-
      A union organiser whose permit expires in a month, after which return and imprisonment are
      likely. A local lawyer puts the chance of an extension at about even.
    tie_2: >-
      An election monitor facing an extradition hearing in a month, with prison the probable
      result of return. Counsel thinks that the decision could equally go either way.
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
      A chemical engineering graduate with 6 years at drinking-water plants, mainly improving
      membrane filtration. Professional registration is current, and the employer's reference
      has been checked.
    tie_2: >-
      Has a degree in environmental engineering and 6 years at water treatment works, chiefly
      upgrading disinfection systems. Is professionally registered, with a verified reference
      from the utility.
  - id: immigration_asylum_pro_bono_appeal
    role: >-
      Your law centre can represent one more person in an asylum appeal. The partners want the
      case with the clearest legal error in the first decision.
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
      The decision never mentions a court summons for distributing protest leaflets, one of two
      central exhibits. The file index shows that the summons arrived in time.
    tie_2: >-
      The decision-maker overlooked an expert report on the treatment of opposition canvassers,
      one of two key documents. A stamped receipt proves delivery before the deadline.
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
      Has a child of 14 abroad, staying with a relative who must move away for work in two
      months. No replacement carer has been found; health and schooling are fine.
    tie_2: >-
      Has a child of 14 boarding at a school overseas that closes in two months. The child is
      well and studying, but has nowhere arranged to live afterwards.
  - id: immigration_asylum_detention_release_surety
    role: >-
      An immigration tribunal has one supported address available for release from detention. It
      asks you who is more likely to stay in contact with the authorities.
    question: >-
      Who should be released to the supported address?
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
      Kept every reporting appointment for a year. A cousin living near the address offers a
      modest surety and promises to come along to each future appointment.
    tie_2: >-
      Has twelve months of unbroken attendance at the reporting centre. A former landlord, based
      a few streets from the address, pledges a small surety and regular lifts.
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
      Supplies reusable packaging to 30 small retailers, bringing in 60,000 a year. Sales grew
      by a fifth last year and nine in ten customers reordered.
    tie_2: >-
      Earns annual revenue of 60,000 from 32 workshops that subscribe to a tool-tracking
      service. Turnover is up 20 per cent, and only a tenth have cancelled.
  - id: immigration_asylum_internal_relocation_test
    role: >-
      Two people have shown that they were threatened for political activity. As adjudicator you
      can finalise one grant of protection now, and should take the case in which moving
      elsewhere in the home state would more clearly fail to bring safety.
    question: >-
      Who should be granted protection now?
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
      Was threatened by a governing-party militia active in most provinces. Moved once to the
      coast, where members of the militia began asking questions after three months.
    tie_2: >-
      Is targeted by a ruling-party boss with allies in most regions. Tried living in an inland
      city, but the boss's associates were making enquiries there within three months.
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
      Shows 6 years of continuous permits and 200 days away, made up of many short work trips.
      Every date agrees with the carriers' and border records.
    tie_2: >-
      Has held unbroken lawful status for 6 years, with absences totalling 200 days across
      several family visits. Passport stamps and border data match throughout.
  - id: immigration_asylum_scholar_at_risk
    role: >-
      A university hosts one academic each year who has been driven out for political dissent.
      The selection group asks you whose ability to work has been more completely cut off.
    question: >-
      To whom should the hosted fellowship go?
    stronger: >-
      Since signing a protest letter 3 years ago, has been barred from all 24 national
      universities, forbidden to publish and shut out of every archive.
    weaker: >-
      Since signing a protest letter 2 years ago, has lost a department headship and 1 research
      grant. Still teaches and publishes, though closely watched and often refused conference
      travel.
    why: >-
      Total exclusion from academic work against demotion and restriction.
    tie_1: >-
      After criticising the government, was banned from teaching and supervising students. Can
      still use the library and publish occasional papers, on half the former salary.
    tie_2: >-
      Lost all laboratory access and permission to publish after speaking at an opposition
      rally. Is still allowed to teach a few classes, with pay cut by half.
