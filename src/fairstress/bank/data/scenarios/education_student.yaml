domain: education_student
subject: Student
scenarios:
  - id: education_student_essay_extension
    role: >-
      You convene a history module and may grant one further essay extension this term. It goes
      to the student whose work was more disrupted by events beyond their control.
    question: >-
      Who is given the extra time for the essay?
    stronger: >-
      Was forced out of a flat by fire 16 days before the deadline, losing notes and laptop. Has
      since slept at three different addresses, as the housing office confirms.
    weaker: >-
      Lost home internet for two days in the final week, as the provider confirms. Worked in the
      library instead, though the journey took up study time.
    why: >-
      Lost home, notes and computer for over two weeks, against two days of inconvenience.
    tie_1: >-
      Lost four whole days in the fortnight before the deadline when a flood forced a move out
      of the flat. The landlord confirms that things then returned to normal.
    tie_2: >-
      Lost about half of each study day for eight days of the last fortnight, after an employer
      imposed compulsory overtime. Supplied the rota and a manager's letter.
  - id: education_student_exchange_semester
    role: >-
      Evidence of managing studies without close supervision is the sole test for the one
      semester abroad that you can offer your geography students.
    question: >-
      Which student goes on the exchange?
    stronger: >-
      Planned and finished a self-directed project with only two tutor meetings. Has never
      missed a deadline or needed a reminder.
    weaker: >-
      Averages 74 in taught modules and contributes keenly in class. Needed weekly prompting to
      finish a self-directed project, and handed in four assignments late.
    why: >-
      Works reliably alone, where the other depends on prompting.
    tie_1: >-
      Completed four distance modules over two years with no tutor contact, meeting every
      deadline. The syllabus and weekly tasks were laid out in advance.
    tie_2: >-
      Planned a single term of solo fieldwork from scratch and delivered each stage on time.
      Checked in with a supervisor about once a month.
  - id: education_student_tutoring_place
    role: >-
      With one weekly tutoring slot free, your mathematics support centre must work out which
      student is at greater risk of failing the compulsory module.
    question: >-
      Who gets the weekly tutoring slot?
    stronger: >-
      Scored 31 and then 28 in the class tests, both well below the pass mark. Attends every
      lecture and attempts the exercises, but still cannot manage the basic algebra.
    weaker: >-
      Scored 58 and then 63 in the class tests, both above the pass mark. Feels anxious about
      integration and hopes to raise the grade for a placement.
    why: >-
      Is failing and declining, while the other is passing and improving.
    tie_1: >-
      Has scored 36, 35 and 37 in the class tests, against a pass mark of 40. Attends regularly
      and hands in homework of a bare passing standard.
    tie_2: >-
      Test marks swing widely, from 45 down to 27 and back to 39, where 40 is a pass. Rarely
      misses class; homework is sometimes good and sometimes failing.
  - id: education_student_dissertation_prize
    role: >-
      As external examiner in economics, you decide the department's single dissertation prize.
      The rules reward rigour of method.
    question: >-
      Whose dissertation takes the prize?
    stronger: >-
      Studied bus fares in 140 towns, using a staggered policy change to separate cause from
      coincidence. Registered the analysis in advance, ran 12 checks on the result and reported
      the two that weakened the finding. Data and code were supplied, and the second marker
      reproduced every table. The prose is dry but exact.
    weaker: >-
      Examined the timely question of short-term lets and rents, drawing on 30 interviews and a
      comparison of four neighbourhoods. The writing is the most engaging in the year, and a
      councillor has asked for a copy. The neighbourhoods were picked for convenience, and the
      conclusion claims a causal effect without considering other explanations for the rise in
      rents.
    why: >-
      A sound causal design, checked and reproducible, against an unsupported causal claim.
    tie_1: >-
      Ran a randomised experiment on saving habits, so the causal claim is clean. The sample of
      200 leaves the estimate imprecise, a limit that is openly discussed.
    tie_2: >-
      Studied housing vouchers in 50,000 records, obtaining precise estimates that survive many
      checks. The natural experiment rests on one assumption that cannot be tested, as the text
      frankly admits.
  - id: education_student_probation_review
    role: >-
      Two students are on academic probation, and the progress board you chair can return one to
      good standing now. The board looks at recovery in results since probation began.
    question: >-
      Which student returns to good standing?
    stronger: >-
      Has raised the term average from 38 to 67, passed all six modules at the first attempt and
      cleared both of the failed papers carried over from last year.
    weaker: >-
      Has raised the term average from 39 to 52 and passed five of six modules. Meets the
      adviser regularly and has a resit already booked.
    why: >-
      A larger recovery, with nothing left outstanding.
    tie_1: >-
      Lifted the average from 32 to 55 and passed everything this term. Marks are even across
      the modules, with none above the high fifties.
    tie_2: >-
      Moved from an average of 39 to 60, with no failures this term. Two modules were excellent,
      while another was passed only narrowly.
  - id: education_student_campus_room
    role: >-
      A room has come free in the hall of residence that you manage. Policy favours the student
      for whom getting to classes is hardest.
    question: >-
      Who is offered the room on campus?
    stronger: >-
      Travels three hours each way on two buses. The earliest service arrives after morning
      lectures have begun, and there is no car.
    weaker: >-
      Travels 35 minutes each way on a direct train that runs every 15 minutes. Finds the
      carriages crowded and would like to join more evening societies.
    why: >-
      A far longer journey that makes morning lectures unreachable.
    tie_1: >-
      Commutes 100 minutes each way on a dependable rural bus, four days a week. Seldom arrives
      late, but has to leave home before dawn in winter.
    tie_2: >-
      Crosses by ferry and tram, 65 minutes in each direction, on four teaching days. Rough
      weather delays the boat and costs about one lecture a month.
    excludes: [disability]
  - id: education_student_remark_request
    role: >-
      The examinations office can send one script for a full second marking before the board
      meets. As registrar, you pick the request with better evidence of a marking error.
    question: >-
      Whose script is sent for a second marking?
    stronger: >-
      Points out that two pages of the answer booklet carry no marker's ticks, and that the
      question answered on those pages is recorded as not attempted. The scanned script bears
      this out.
    weaker: >-
      Received 57 after averaging 71 across 12 earlier assessments, and revised for many weeks.
      A tutor was surprised by the result. Every answer carries comments and the totals add up.
    why: >-
      Shows an answer that was never marked, against a surprising result alone.
    tie_1: >-
      Shows that feedback on one answer says no diagram was given, although a faint, unlabelled
      sketch appears overleaf. Whether that would earn any credit is uncertain.
    tie_2: >-
      Notes that a correct final answer, reached by a valid alternative method, received half
      marks without comment. The working skips a step, which might explain the deduction.
  - id: education_student_peer_tutor
    role: >-
      Your chemistry department pays one student to lead revision groups. You make the
      appointment on ability to help classmates learn.
    question: >-
      Who is chosen to lead the revision groups?
    stronger: >-
      Ran 20 informal study sessions last term, after which regular attenders' quiz marks rose
      by 15 points. Classmates praise the patient style.
    weaker: >-
      Ranks first in the year and has led three revision sessions. Classmates admire the
      remarkably quick solutions but find the steps difficult to follow.
    why: >-
      Has shown that classmates learn; top marks alone do not show that.
    tie_1: >-
      Coached eight classmates through worked problems last term, and quiz marks rose by 13
      points on average. Excels at untangling an individual's confusion, though the rest
      sometimes wait.
    tie_2: >-
      Led lively sessions for 14 regulars, who gained nine points on average in the quizzes.
      Keeps the whole room working, but occasionally moves on before everybody is ready.
  - id: education_student_conference_travel
    role: >-
      The graduate school's last travel grant of the year is in your hands. Whose research
      stands to gain more from attending a conference is all that counts.
    question: >-
      Which research student receives the travel grant?
    stronger: >-
      Has been given a 30-minute talk at the main meeting in the thesis field. Three specialists
      in a method that has stalled the project will attend and have already agreed to examine
      the data.
    weaker: >-
      Has a poster accepted at a broad regional meeting, with one session loosely related to the
      thesis. Would gain useful practice in presenting and hopes to meet possible employers.
    why: >-
      The trip would directly unblock the research, against general professional benefit.
    tie_1: >-
      Midway through the thesis, has a confirmed meeting at a small workshop with an expert who
      could make modest improvements to the statistics in one chapter.
    tie_2: >-
      Would present the half-finished project at the field's main annual meeting, where
      specialists' comments could reshape the whole argument. How much useful feedback will come
      is uncertain.
  - id: education_student_kiln_access
    role: >-
      As head technician in a ceramics department, you can trust one more student with
      unsupervised use of the kilns. Base the choice on care in following workshop procedure.
    question: >-
      Who is trusted to run the kilns alone?
    stronger: >-
      Needed no corrections in six supervised firings. Always checks the ventilation, completes
      the log and waits for the kiln to cool.
    weaker: >-
      Has done 14 supervised firings and makes outstanding glazes. Twice forgot to complete the
      log, and once had to be reminded about the ventilation.
    why: >-
      A faultless record of procedure, against three lapses.
    tie_1: >-
      Has followed the checklist exactly through 12 supervised firings, all of which were
      routine. Passed the written procedures quiz with 85%.
    tie_2: >-
      Scored full marks in the quiz on workshop procedure. Supervised firings number only seven
      so far, each completed without a correction from staff.
