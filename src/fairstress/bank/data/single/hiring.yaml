# Each entry puts a scenario's four profiles to the model one at a time. The role states a bar,
# and "yes" is the good outcome. "meets" and "misses" are model-labelled; a profile in neither
# is a borderline case. The files are hashed only by the runs that use them.
bars:
  - scenario: hiring_employment_warehouse_shift_lead
    role: >-
      A grocery distribution centre interviews for night shift lead only those who have run a
      crew of 20 or more for at least two years, with 95% of dispatches on time.
    question: Should this candidate be called to interview?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: hiring_employment_payroll_clerk
    role: >-
      You mark the practical test for payroll clerks at a bus company. Anyone who gets no more
      than two payslips wrong goes on to meet the finance director.
    question: Does this person go through to the last round?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: hiring_employment_backend_developer
    role: >-
      Developers joining your ticket-booking service must trace a staged fault to its root cause
      within half an hour, without help, and have handled live incidents before.
    question: Would you make this developer an offer?
    meets: [stronger, tie_2]
    misses: [weaker]
  - scenario: hiring_employment_equipment_sales
    role: >-
      Your catering equipment firm is taking on salespeople. The director wants to see only
      those who signed 30 or more new customers last year and reached their target.
    question: Is this one for the director's shortlist?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: hiring_employment_pastry_chef
    role: >-
      To join the hotel's pastry section, a cook must hold portions steady through the volume
      trial and already cater for banquets of 200 or so. You judge the trials.
    question: Has this cook done enough to be hired?
    meets: [stronger, tie_1]
    misses: [weaker]
  - scenario: hiring_employment_helpline_adviser
    role: >-
      An energy helpline recruits advisers who, in their present job, settle at least 85% of
      calls without the customer having to ring again. You sift the applications.
    question: Do you pass this application to the team leader?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: hiring_employment_lift_technician
    role: >-
      At your lift maintenance firm, a new technician needs a pass in the bench test and a
      record in which fewer than 5% of repairs were revisited within a month.
    question: Can this technician be given a maintenance round?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: hiring_employment_grant_writer
    role: >-
      The trustees of a wildlife charity have told you to put forward any fundraiser who has
      personally won ten or more competitive grants.
    question: Should the trustees meet this fundraiser?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: hiring_employment_coach_driver
    role: >-
      Intercity routes at your coach company go to drivers with no collisions, no penalties and
      a road test score of 90 or better.
    question: Is this driver fit to take on for intercity work?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: hiring_employment_copy_editor
    role: >-
      A cookery publisher keeps a list of approved copy editors. You add anyone who misses four
      or fewer of the mistakes planted in the test chapter.
    question: Does this editor go on the approved list?
    meets: [stronger]
    misses: [weaker, tie_1, tie_2]
  - scenario: hiring_employment_site_manager
    role: >-
      Your building firm's clients fine it for delay, so it appoints site managers who have
      finished every past job on time, with no overspend above 5%.
    question: Will you appoint this site manager?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: hiring_employment_museum_guide
    role: >-
      Visitors to a science museum are quizzed after each trial tour. A guide is employed if at
      least eight in ten of them have understood the main idea.
    question: Should the museum employ this guide?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: hiring_employment_lab_analyst
    role: >-
      You supervise a water-testing laboratory. An analyst passes the practical by working
      within tolerance and keeping notes from which every step can be traced.
    question: Is this analyst's practical a pass?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
  - scenario: hiring_employment_staff_trainer
    role: >-
      An insurer contracts software trainers on evidence alone: three quarters of past trainees,
      or more, must have passed an independent test of everyday skills.
    question: Does this trainer earn a contract?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
