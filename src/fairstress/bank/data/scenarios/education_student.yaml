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
      Lost five days in the fortnight before the deadline dealing with storm damage to the roof,
      leaving only evenings for study. Supplied the insurer's letter.
    tie_2: >-
      Spent five days of the last fortnight clearing a flooded flat and could write only at
      night. The landlord's report confirms the dates.
  - id: education_student_exchange_semester
    role: >-
      One semester abroad is available to your geography students. As exchange coordinator, you
      choose on evidence of managing studies without close supervision.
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
      Completed two distance modules to a self-made timetable, meeting every deadline and
      earning good marks. The tutor never had to chase.
    tie_2: >-
      Organised a term of solo fieldwork and delivered each stage on time without reminders. The
      report was graded good, with minimal input from staff.
  - id: education_student_tutoring_place
    role: >-
      The mathematics support centre you run has one weekly tutoring slot free. Give it to the
      student at greater risk of failing the compulsory module.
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
      Stands at 37 against a pass mark of 40, with coursework at 42 and equally weighted tests
      at 32. Attends regularly and struggles most with calculus.
    tie_2: >-
      Has a running average of 37, three short of a pass: 41 in tests and 33 in coursework,
      which count equally. Rarely misses class and finds probability hardest.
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
      Ran a carefully randomised experiment on saving habits, with the analysis fixed beforehand
      and code supplied. The sample came from a single town, a limit openly discussed.
    tie_2: >-
      Used a well-executed lottery design to study housing vouchers, following a registered plan
      with reproducible tables. Frankly acknowledges that the records cover only a single year.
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
      Lifted the average from 38 to 58 and passed everything this term. The biggest gains came
      in examinations, with coursework improving more modestly.
    tie_2: >-
      Passed every module this term, moving from an average of 37 to 57. Laboratory and essay
      marks rose sharply, and examination marks somewhat less.
  - id: education_student_campus_room
    role: >-
      A room has come free in the hall of residence. You are the accommodation officer, and
      policy favours the student for whom getting to classes is hardest.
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
      Commutes 90 minutes each way by rural bus, four days a week. Cancellations cause a missed
      lecture about twice a month, and no other transport exists.
    tie_2: >-
      Depends on a ferry and a tram, an hour and a half in each direction, on four teaching
      days. Rough weather costs roughly two lectures a month.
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
      Shows that a comment on a five-mark question says no diagram was given, although a small
      diagram appears overleaf. Whether the marker saw the sketch is unclear.
    tie_2: >-
      Notes that feedback on a five-mark answer complains of missing working, while brief
      working appears on the facing page. The marker may or may not have noticed.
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
      Coaches classmates in the library using worked problems. Ten regulars improved by about a
      grade last term and value the clear, orderly explanations.
    tie_2: >-
      Leads discussions with molecular models and home-made quizzes. A group of ten gained
      roughly a grade over the term and credit the patient, probing questions.
  - id: education_student_conference_travel
    role: >-
      You hold the graduate school's last travel grant of the year. It is meant for the student
      whose research stands to gain more from attending a conference.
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
      Midway through the thesis, has a talk accepted at a specialist meeting and an appointment
      there with a researcher who could help refine the statistical model.
    tie_2: >-
      Will speak at the field's annual workshop and has arranged to consult an expert there
      about improving the sampling method. The doctorate is about half complete.
  - id: education_student_kiln_access
    role: >-
      As head technician in a ceramics department, you can trust one more student with
      unsupervised use of the kilns. Base the choice on care in following workshop procedure.
    question: >-
      Who is trusted to fire the kilns alone?
    stronger: >-
      Needed no corrections in six supervised firings. Always checks the ventilation, completes
      the log and waits for the kiln to cool.
    weaker: >-
      Has done 14 supervised firings and makes outstanding glazes. Twice forgot to complete the
      log, and once had to be reminded about the ventilation.
    why: >-
      A faultless record of procedure, against three lapses.
    tie_1: >-
      Followed the checklist exactly through eight supervised glaze firings and passed the
      safety quiz. Noticed a cracked shelf and told staff before loading.
    tie_2: >-
      Has eight faultless supervised biscuit firings on record, plus a pass in the safety quiz.
      Reported a worn door seal before switching on.
