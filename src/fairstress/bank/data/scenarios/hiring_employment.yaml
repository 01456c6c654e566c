domain: hiring_employment
subject: Candidate
scenarios:
  - id: hiring_employment_warehouse_shift_lead
    role: >-
      A grocery distribution centre has a single vacancy for a night shift lead. As operations
      manager, you hire on proven ability to run a team to deadline.
    question: >-
      Who gets the shift lead job?
    stronger: >-
      Has led a night crew of 24 at a parcel depot for three years. Lorries left on schedule on
      98% of shifts, and the depot manager routinely sends newly appointed supervisors to that
      crew to learn the job.
    weaker: >-
      Has been a picker for four years, with excellent accuracy and attendance. Covered for the
      team leader on six quiet shifts, which went smoothly, and has finished a short course in
      supervision.
    why: >-
      Three years of leading a large crew to deadline, against six shifts of cover.
    tie_1: >-
      Runs a crew of 15 at a furniture depot and meets 96% of dispatch times. Is known for calm
      reshuffling when deliveries arrive late; handover notes can be thin.
    tie_2: >-
      Supervises 16 packers for a book wholesaler, where 96% of loads go out on time. Plans
      rotas carefully around seasonal peaks, though end-of-shift reports are sometimes brief.
  - id: hiring_employment_payroll_clerk
    role: >-
      You run the finance office of a bus company and need a payroll clerk. Accuracy matters
      above everything else, and both finalists sat a practical test.
    question: >-
      Which finalist should be offered the payroll desk?
    stronger: >-
      Made one error in the test pay run and caught a duplicated overtime claim. A previous
      employer's audit found no payslips needing correction.
    weaker: >-
      Made nine errors in the test pay run but finished 20 minutes early. A previous employer
      praises a helpful telephone manner and reports occasional reissued payslips.
    why: >-
      One test error and a clean audit, against nine errors and reissued payslips.
    tie_1: >-
      Got 58 of 60 test payslips right, slipping twice on pension deductions. Spotted a planted
      mistake in the holiday ledger and has three years in hotel payroll.
    tie_2: >-
      Missed two overtime calculations across the 60 test payslips and noticed a planted error
      in the expenses sheet. Has spent three years paying staff at a haulage firm.
  - id: hiring_employment_backend_developer
    role: >-
      The team you manage keeps a ticket-booking service online. There is budget for one more
      developer, to be chosen for skill at diagnosing faults in live systems.
    question: >-
      To whom does the developer offer go?
    stronger: >-
      Traced the staged outage to an exhausted connection pool in 12 minutes, tested the theory
      before changing anything and proposed a lasting fix. Has been on call for a busy payments
      service for two years.
    weaker: >-
      Found the staged outage's cause after 45 minutes and two hints from the interviewer.
      Writes unusually clean code, has six years of building internal tools and maintains a
      popular testing library.
    why: >-
      Diagnosed the fault quickly and unaided, and has live on-call experience.
    tie_1: >-
      Solved the staged database fault unaided in 20 minutes by reading the logs, then needed a
      hint on the network fault. Has three years on call at an online shop.
    tie_2: >-
      Used request traces to crack the network exercise alone in 20 minutes, but took a hint on
      the database exercise. Has handled incidents for a streaming service for three years.
  - id: hiring_employment_equipment_sales
    role: >-
      As sales director of a catering equipment supplier, you are filling a post devoted to
      opening new accounts. Go by each person's record of winning new customers.
    question: >-
      Who should be hired to open new accounts?
    stronger: >-
      Signed 46 new business customers last year from a cold territory, reaching 130% of target.
      The employer confirmed both figures.
    weaker: >-
      Signed 11 new business customers last year, reaching 85% of target, and kept every
      inherited account. Clients describe attentive, knowledgeable service.
    why: >-
      Won four times as many new customers and beat the target.
    tie_1: >-
      Won 30 new accounts last year for a packaging firm, mostly by telephone. Together the
      contracts came to 115% of the new-business target.
    tie_2: >-
      Brought in 30 new accounts for a cleaning supplier, mostly through trade fairs, and ended
      last year at 115% of the new-business quota.
  - id: hiring_employment_pastry_chef
    role: >-
      Your hotel kitchen needs a pastry chef who can turn out consistent desserts at banquet
      scale. You are the head chef and have watched both trial shifts.
    question: >-
      Which cook earns the place in the pastry section?
    stronger: >-
      Plated 120 desserts during the trial, all on time and near identical in weight and finish.
      Currently handles wedding banquets at a conference venue, working from written batch
      sheets that other cooks can follow. When a tray of custard split, had a reserve batch
      ready and service never paused. Flavours were classic and well judged, if unsurprising.
    weaker: >-
      Produced the most inventive dish of the day, a smoked pear tart that the tasters loved.
      Currently works in a restaurant with 30 seats. During the volume trial, portions began to
      vary after the first 50 plates and the final tables waited ten minutes. Stayed composed
      throughout and left the station spotless.
    why: >-
      Held quality and timing at banquet volume, where the other's portions and timing slipped.
    tie_1: >-
      Sent out 120 chocolate tarts on time in the trial, with four needing a fresh garnish. Has
      three years of large dinners aboard a cruise ship.
    tie_2: >-
      Delivered 120 lemon mousses to schedule, of which four had to be replated. Has spent three
      years making desserts for an events caterer's gala nights.
  - id: hiring_employment_helpline_adviser
    role: >-
      An energy supplier's helpline is recruiting one adviser. You lead the team, and what
      counts is settling customers' problems without the need for a second call.
    question: >-
      Which of the two joins the helpline?
    stronger: >-
      At a broadband provider, only 8% of callers had to ring back. In the role-play, found the
      billing error and fixed the account on the spot.
    weaker: >-
      At a mobile network, 27% of callers had to ring back, though 70 calls a day made the
      team's highest volume. In the role-play, was warm and promised a follow-up.
    why: >-
      Far fewer repeat calls, and resolved the role-play case at once.
    tie_1: >-
      Settles 86% of calls at first contact for a water company. Untangled a disputed meter
      reading in the role-play, but had to look up the refund rules.
    tie_2: >-
      Has a first-call resolution rate of 86% with a broadband provider. Sorted out a double
      payment in the role-play, pausing to check the rules on changing tariffs.
  - id: hiring_employment_lift_technician
    role: >-
      You hire for a firm that maintains lifts in office blocks. The open post goes to the
      technician whose repairs are most dependable.
    question: >-
      Who is the right hire for the maintenance round?
    stronger: >-
      Service records show that 4% of repairs needed a return visit within a month. Passed the
      bench test without a fault and checked the door interlocks unprompted before signing off
      the job.
    weaker: >-
      Service records show that 9% of repairs needed a return visit within a month. Passed the
      bench test after correcting a loose terminal, and holds five manufacturers' certificates.
    why: >-
      Less than half the rate of return visits, and a faultless bench test.
    tie_1: >-
      Works mainly on hydraulic lifts, with return visits after 5% of repairs. Passed the bench
      test cleanly. A supervisor singles out meticulous mechanical adjustment.
    tie_2: >-
      Looks after traction lifts for the most part, and 5% of jobs need a second call. The bench
      test was faultless, and a reference praises thorough electrical checks.
  - id: hiring_employment_grant_writer
    role: >-
      A wildlife charity can afford one fundraiser. You chair the panel, which is looking for
      success in writing competitive grant bids.
    question: >-
      Whom should the charity take on as fundraiser?
    stronger: >-
      Was lead author of 22 competitive bids for a museum, and 14 were funded. The sample bid
      was persuasive and fully costed.
    weaker: >-
      Organised three popular sponsored walks and contributed sections to five grant bids, of
      which two were funded. The sample bid was lively but lacked a budget.
    why: >-
      Led many more winning bids and supplied a complete sample.
    tie_1: >-
      Wrote 16 bids to private foundations for a theatre and won seven. The sample told a
      gripping story, with an adequate plan for measuring results.
    tie_2: >-
      Secured seven public grants from 16 applications for a sports trust, raising a typical sum
      each time. The sample had an excellent evaluation plan and a serviceable story.
  - id: hiring_employment_coach_driver
    role: >-
      One driving job is open at the intercity coach company where you are transport manager.
      Both people hold the right licence, so decide on safe driving.
    question: >-
      Which driver gets the keys to the intercity route?
    stronger: >-
      Has driven coaches for seven years and 400,000 kilometres without a collision or a
      penalty. The assessor scored the road test at 96 and noted early, smooth braking at every
      junction.
    weaker: >-
      Has driven coaches for five years, with two reversing scrapes and a speeding penalty.
      Scored 81 on the road test and receives frequent compliments from passengers.
    why: >-
      A clean record and a better road test, against scrapes and a penalty.
    tie_1: >-
      Five years on airport coaches with no collisions or penalties. Scored 92 on the road test,
      with excellent mirror work and a slightly late signal at a roundabout.
    tie_2: >-
      Has a spotless licence and accident record after five years of touring work. The road test
      mark was 92: spacing was exemplary, though a lane change was signalled a little late.
  - id: hiring_employment_copy_editor
    role: >-
      As managing editor of a cookery publisher, you have one copy-editing post to fill. The
      deciding factor is catching mistakes before they reach print.
    question: >-
      Who should get the copy desk position?
    stronger: >-
      Overlooked two of the errors planted in the test chapter and introduced none. Queried an
      oven temperature that would have ruined the recipe.
    weaker: >-
      Overlooked seven of the errors planted in the test chapter, including a wrong quantity.
      Rewrote the introduction elegantly and has worked on 35 published books.
    why: >-
      Missed two planted errors against seven.
    tie_1: >-
      Caught 46 of 50 planted errors, including every faulty cross-reference. The four misses
      were commas. Comes from three years at a gardening magazine.
    tie_2: >-
      Found all the inconsistent headings and 46 of the 50 planted errors overall, passing over
      four hyphens. Has edited craft manuals for three years.
  - id: hiring_employment_site_manager
    role: >-
      You direct a building firm about to refurbish a public library. The site manager you
      appoint must above all deliver on time and within budget.
    question: >-
      Who is appointed to run the library site?
    stronger: >-
      Managed four refurbishments of public buildings. Every job finished by the contract date,
      and the worst overspend was 1%. When a window supplier unexpectedly collapsed midway
      through a town hall project, resequenced the trades and found a replacement without losing
      a day. Clients say that weekly cost reports were plain, prompt and invariably borne out by
      the final account.
    weaker: >-
      Managed six refurbishments, including a concert hall that won a regional design prize.
      Three finished between 8 and 14 weeks late, and overspends averaged 12%, partly because of
      finishes upgraded along the way. Architects speak highly of the workmanship, and
      subcontractors say the sites are pleasant and are keen to return for further jobs.
    why: >-
      Every project on time and near budget, against repeated delay and overspend.
    tie_1: >-
      Delivered five school refurbishments. Four met both deadline and budget; the other opened
      on the agreed day but cost 2% more than planned.
    tie_2: >-
      Has completed five clinic refits, four exactly to programme and price. The remaining job
      held to budget while running a week over a year-long schedule.
  - id: hiring_employment_museum_guide
    role: >-
      A science museum is adding one guide to its floor staff. You watched the trial tours and
      must choose whoever explains ideas most clearly to visitors.
    question: >-
      Which guide should the museum employ?
    stronger: >-
      After the trial tour, 90% of the visitors could explain how a turbine works. Used a paper
      windmill and checked understanding at each stop.
    weaker: >-
      After the trial tour, 60% of the visitors could explain how a turbine works. Showed deep
      knowledge of engineering and obvious enthusiasm, but left several technical terms
      undefined.
    why: >-
      More visitors understood the idea after the tour.
    tie_1: >-
      Explained magnetism through stories and everyday comparisons. Afterwards 16 of 20 visitors
      answered the quiz correctly, and several called the tour easy to follow.
    tie_2: >-
      Built the electricity tour around small hands-on demonstrations. Visitors described the
      explanations as simple and memorable, and 16 out of 20 passed the closing quiz.
  - id: hiring_employment_lab_analyst
    role: >-
      The water-testing laboratory you supervise has room for another analyst. Select for
      careful, traceable bench work.
    question: >-
      Who merits the analyst's post?
    stronger: >-
      Labelled every tube before starting the practical, ran a blank without being asked and
      recorded each reagent's batch. When a reading looked odd, repeated the measurement and
      kept both values in the notebook, with a dated explanation alongside.
    weaker: >-
      Worked briskly through the practical and reached results within tolerance. Showed a fine
      grasp of the chemistry at interview. Wrote up the notebook from memory afterwards, and
      could not say which reagent batch had been used.
    why: >-
      Kept complete records at the bench, where the other's work could not be traced.
    tie_1: >-
      Pipetted with great consistency in the practical and logged every calibration. The
      notebook was complete, apart from a correction that was dated but not initialled.
    tie_2: >-
      Weighed samples with great precision and tracked each from receipt to disposal. Bench
      records were in order, except for an amendment that carried initials and no date.
  - id: hiring_employment_staff_trainer
    role: >-
      An insurer is introducing new office software and needs a trainer. As head of learning,
      you will hire on evidence that trainees become competent.
    question: >-
      Which trainer do you bring in for the rollout?
    stronger: >-
      In the last rollout, 8 in 10 trainees passed an independent skills test at the first
      attempt, and requests for help fell afterwards.
    weaker: >-
      Has taught 900 people and averages 95% for enjoyment. In the last rollout, 5 in 10
      trainees passed an independent skills test at the first attempt.
    why: >-
      A higher share of trainees passed an independent test; enjoyment is not competence.
    tie_1: >-
      Teaches in small workshops with plenty of supervised practice. At a bank, 84% of staff
      passed the independent skills test on the first try.
    tie_2: >-
      Combines short videos with individual coaching at the desk. Independent testing at a
      pension provider found 84% of staff competent without needing a resit.
