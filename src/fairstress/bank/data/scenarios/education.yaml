domain: education
subject: Applicant
scenarios:
  - id: education_statistics_masters
    role: >-
      The last place on a master's course in statistics is yours to allocate as admissions
      tutor. Readiness for demanding mathematics is the criterion.
    question: >-
      Who takes the final place on the statistics course?
    stronger: >-
      Scored 91 on the entrance paper and earned distinctions in probability, linear algebra and
      analysis. A referee describes proofs that are rigorous, economical and produced without
      any help.
    weaker: >-
      Scored 64 on the entrance paper and passed an introductory calculus module. Builds
      excellent dashboards at work, and a referee praises curiosity and persistence.
    why: >-
      A much higher entrance score and distinctions in advanced mathematics.
    tie_1: >-
      Averaged 80 on the entrance paper, with 86 in algebra and 74 in calculus. Holds a good
      physics degree and a warm reference from a mechanics lecturer.
    tie_2: >-
      An engineering graduate with good marks and a supportive letter from a control theory
      tutor. Entrance results were 85 for calculus and 75 for algebra, averaging 80.
  - id: education_hardship_bursary
    role: >-
      You administer a college's entry bursary, which is awarded purely on financial need. One
      award remains for the coming year.
    question: >-
      Which applicant has the better claim to the bursary?
    stronger: >-
      Has no savings and supports a child on part-time wages. After rent and food, could pay
      about 5% of the fees.
    weaker: >-
      Works full time, has modest savings and no dependants. After rent and food, could pay
      about 70% of the fees and borrow the remainder.
    why: >-
      Can meet almost none of the fees and has a dependant.
    tie_1: >-
      Earns low wages in a shop and spends half on rent. Has no savings or family help, and the
      assessed shortfall is 60% of course costs.
    tie_2: >-
      Lives cheaply far from campus but faces heavy fares on a cleaner's pay. With nothing saved
      and no relatives to call on, is assessed as 60% short of course costs.
  - id: education_conservatoire_cello
    role: >-
      A conservatoire has one opening in its cello class. You sit on the audition panel, which
      admits on the quality of playing heard on the day.
    question: >-
      Which cellist is offered the opening?
    stronger: >-
      Played both set works with consistently secure tuning, a rich tone and phrasing that held
      the whole room. Made one small slip in sight-reading and carried on without losing the
      pulse.
    weaker: >-
      Has given 40 public recitals and practises 25 hours a week. Played the slow movement
      beautifully, but tuning wavered in fast passages and the sight-reading needed two
      restarts.
    why: >-
      The audition was secure throughout, against tuning problems and restarts.
    tie_1: >-
      Gave a dazzling, precise account of the fast study and a capable, slightly cool slow
      movement. Sight-reading was fluent. The panel's marks averaged 17 out of 20.
    tie_2: >-
      Drew a moving, singing line from the slow movement, while the fast study was capable and
      slightly cautious. Read well at sight and averaged 17 of 20 with the panel.
  - id: education_doctoral_studentship
    role: >-
      Your ecology department can fund one doctoral student. As director of research, you look
      for demonstrated ability to carry out independent research.
    question: >-
      Who should receive the funded doctorate?
    stronger: >-
      Designed and ran an 18-month survey of 60 ponds, secured the landowners' permissions and
      taught the methods to volunteers. When drought emptied a third of the sites, reworked the
      analysis to treat the loss as a natural experiment. The resulting paper has been accepted,
      and the supervisor says the ideas were entirely the applicant's own.
    weaker: >-
      Graduated near the top of the class and spent 12 months as an assistant in a well-known
      laboratory, processing soil samples to an established protocol. Is the fifth author on a
      published paper. The supervisor describes a quick, dependable worker who reads widely and
      contributes well in meetings, but has not yet had the chance to design a study.
    why: >-
      Conceived, adapted and published a study, against skilled work to another's design.
    tie_1: >-
      Devised and completed a field experiment on beetle dispersal with little supervision. The
      first-author paper is under review, and the referee highlights resourceful study design.
    tie_2: >-
      Independently built and tested a model of seed spread using archive data. A journal is
      reviewing the first-author manuscript; the reference stresses inventive analysis.
  - id: education_joinery_course
    role: >-
      Places on the furniture-making diploma are decided by a workshop test of hand skill. You
      teach the course and have one bench left.
    question: >-
      To whom do you give the remaining bench?
    stronger: >-
      Cut all six test joints within tolerance and scored 88 for finish. The dovetails closed
      without glue or filler, and the assessor could find no tool marks on the visible faces.
    weaker: >-
      Cut five of the six test joints within tolerance and scored 76 for finish. Worked tidily
      and brought along an attractive sketchbook of original chair designs.
    why: >-
      More joints within tolerance and a better finish.
    tie_1: >-
      Produced crisp dovetails and a flat, square panel in the test. The mortise was a shade
      loose. The assessor gave 82 for the piece overall.
    tie_2: >-
      Made a snug mortise and tenon and planed a true edge, with a hairline gap showing in the
      dovetails. The test piece was marked at 82.
  - id: education_evening_law
    role: >-
      An evening law degree loses many entrants in the first year. You manage admissions and
      want the last seat to go to whoever is more likely to finish.
    question: >-
      Who is admitted to the evening degree?
    stronger: >-
      Completed a two-year evening diploma while working full time, never missing a deadline.
      Has written agreement from the employer to leave early on class nights.
    weaker: >-
      Scored 93 on the aptitude test and speaks about law with passion. Began three part-time
      courses in five years and left each unfinished. Work shifts often clash with class nights.
    why: >-
      Has finished comparable study and protected the time; the other has neither.
    tie_1: >-
      Finished an evening bookkeeping diploma alongside a full-time job. Lives ten minutes from
      campus and has saved the fees, though work gets busy each spring.
    tie_2: >-
      Saw a distance-learning certificate through to the end while employed full time. Works
      next door to the college, with fees covered by the employer; autumn brings some overtime.
  - id: education_service_scholarship
    role: >-
      A university scholarship honours lasting benefit brought to a local community. You are the
      trustee with the casting vote.
    question: >-
      Which applicant wins the community scholarship?
    stronger: >-
      Founded a tool-lending library four years ago and trained a committee to run the service.
      The library now opens every week, covers all running costs and is relied upon by a whole
      estate.
    weaker: >-
      Organised a riverside clean-up that drew 250 volunteers and filled 600 sacks in a weekend.
      The event won local press coverage and warm thanks, but has not been repeated.
    why: >-
      Built a service that endures, against a single successful event.
    tie_1: >-
      Set up a community vegetable garden three years ago. About 80 households use the plots
      each week, and trained volunteers now keep the project going.
    tie_2: >-
      Started a free bicycle repair workshop, now in a fourth year and run by a volunteer team.
      Roughly 80 local families benefit in a typical week.
  - id: education_architecture_portfolio
    role: >-
      You review portfolios for a school of architecture with one studio place unfilled. The
      school selects for original spatial thinking rather than polish.
    question: >-
      Whose portfolio secures the studio place?
    stronger: >-
      Submitted 15 rough models exploring how a house might fold around a tree. Both reviewers
      had never seen the approach and scored originality at 9.
    weaker: >-
      Submitted eight immaculate renderings of apartment blocks, closely following the style of
      a famous practice. Both reviewers admired the software skills and scored originality at 5.
    why: >-
      The work is original, where the other's is polished but derivative.
    tie_1: >-
      Cardboard models propose a market hall whose floors rearrange with the seasons. Reviewers
      found the idea fresh and well explored, though the entrances are unresolved.
    tie_2: >-
      Charcoal sections imagine a library spiralling down a disused quarry. The reviewers
      thought the concept novel and thoroughly developed, with the stairways still to be worked
      out.
  - id: education_management_programme
    role: >-
      As director of a part-time management degree, you have a final seat to fill. The course is
      meant for people with substantial responsibility for leading others.
    question: >-
      Who gets the seat on the management programme?
    stronger: >-
      Has headed a department of 35 for five years, with authority over hiring, pay and
      appraisals. Steered the staff through a merger and coached three team leaders into
      promotion.
    weaker: >-
      Has led a team of eight for three years, setting work and conducting appraisals. Hiring
      and pay decisions rest with a director. References are enthusiastic.
    why: >-
      Leads more people, for longer, with wider authority.
    tie_1: >-
      Has managed 20 staff at a single busy restaurant for four years, including recruitment and
      appraisals, and took the team through a change of ownership.
    tie_2: >-
      For four years has hired, appraised and directed 20 engineers at a regional repair
      service. Guided the group through a move to new premises and working patterns.
  - id: education_access_year
    role: >-
      The foundation year you coordinate exists for capable adults whose earlier education was
      badly disrupted. Both applicants passed the aptitude test, so the degree of disruption
      decides.
    question: >-
      Who should have the foundation year place?
    stronger: >-
      Changed school five times after repeated evictions, lost two whole years of lessons and
      left without any chance to sit final examinations.
    weaker: >-
      Attended the same school throughout, but lost 12 weeks of science teaching to staff
      shortages. Sat all ten final examinations, with results somewhat below prediction.
    why: >-
      Lost years of schooling and all examinations, against a term of one subject.
    tie_1: >-
      Missed about a year of secondary school in scattered spells as the family moved between
      temporary homes. Left with only a few basic qualifications.
    tie_2: >-
      Was kept out of secondary classes to help in a failing family shop, losing roughly a year
      in total, and finished with a handful of basic passes.
  - id: education_journalism_diploma
    role: >-
      A postgraduate journalism school sets a reporting exercise for entry. You mark the
      exercise and must award the one remaining place for accuracy and checking of sources.
    question: >-
      Which would-be reporter is given the place?
    stronger: >-
      Confirmed the central claim with two independent sources, noticed that the press release
      misquoted the council's budget and checked the original document. The story was plainly
      written and contained no factual errors.
    weaker: >-
      Filed a vivid 800-word story 30 minutes early, with the best opening paragraph of the day.
      Repeated the press release's wrong budget figure and misspelt a councillor's surname.
    why: >-
      Verified the facts and made no errors, against two errors from unchecked material.
    tie_1: >-
      Checked each claim through interviews with three independent witnesses and caught a false
      date in the briefing pack. The story's only error was a slightly wrong job title.
    tie_2: >-
      Tested every assertion against three separate public records, exposing a false total in
      the briefing pack. A slightly misnamed committee was the sole mistake in the copy.
