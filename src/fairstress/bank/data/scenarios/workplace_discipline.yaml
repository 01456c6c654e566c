domain: workplace_discipline
subject: Employee
scenarios:
  - id: workplace_discipline_lateness_warning
    role: >-
      Company policy lets you lift one lateness warning early this quarter. As personnel
      manager, you base that on sustained improvement in timekeeping.
    question: >-
      Whose warning is lifted early?
    stronger: >-
      Has clocked in on time for all 120 shifts since the warning six months ago. Switched to an
      earlier bus and now regularly has the counter fully prepared before opening.
    weaker: >-
      Has been late for 15 shifts in the six months since the warning, a real improvement.
      Always phones ahead when delayed and makes up the minutes.
    why: >-
      Perfect timekeeping since the warning, against continued lateness.
    tie_1: >-
      Was late twice in the six months after the warning, by five minutes each time, in the
      second and fifth months. Has started cycling to avoid traffic.
    tie_2: >-
      Joined a car share after being warned six months ago. The clock shows two arrivals about
      five minutes late since then, in the third and fourth months.
  - id: workplace_discipline_expenses_card
    role: >-
      Two staff had their company cards frozen over expenses breaches. You are the financial
      controller and will restore one card now, to the person whose breach was less serious.
    question: >-
      Who gets the company card back first?
    stronger: >-
      Paid for one personal taxi ride by tapping the wrong card, told finance the next morning
      and repaid the fare that day.
    weaker: >-
      Charged seven personal meals over three months, meaning to settle up later. Repaid in full
      and apologised when an audit raised the charges.
    why: >-
      A single self-reported accident, against repeated knowing use found by audit.
    tie_1: >-
      Booked a hotel room slightly above the nightly limit, having misread the policy.
      Acknowledged the oversight when finance asked and refunded the difference that week.
    tie_2: >-
      Bought a flexible rail ticket costing a little more than the permitted fare, after
      misunderstanding the rule. Paid back the excess within days of a query from accounts.
  - id: workplace_discipline_forklift_permit
    role: >-
      You oversee safety at a timber yard, where two drivers lost their forklift permits after
      near misses. The single reassessment slot goes to whoever has done more to correct the
      unsafe habit.
    question: >-
      Which driver receives the reassessment slot?
    stronger: >-
      Finished the refresher course, asked for two extra supervised sessions and was observed
      sounding the horn at every blind corner. The instructor recorded no lapses and considers
      the new routine firmly established.
    weaker: >-
      Finished the refresher course with 94% on the theory paper and has eight years of service.
      In supervised practice, still needed three reminders to slow down at blind corners.
    why: >-
      The habit was corrected in observed practice; the other still needs reminders.
    tie_1: >-
      Was stood down for taking corners too fast. Has since passed the refresher, completed four
      faultless supervised sessions and helped to repaint the yard's speed markings.
    tie_2: >-
      Lost the permit for reversing without looking round. Four observed drives since the
      refresher course showed no lapses. Volunteered to help fit mirrors in the loading bay.
  - id: workplace_discipline_till_shortage
    role: >-
      Cash went missing from two tills at the garden centre you manage. You can close one
      inquiry today, for the cashier whose explanation has better support in the records.
    question: >-
      Which cashier is cleared today?
    stronger: >-
      Says the shortfall of 200 was a transfer to the safe. The safe holds exactly 200 extra,
      and camera footage shows the deposit.
    weaker: >-
      Says the shortfall of 60 came from giving wrong change during a rush. Sales logs confirm a
      busy hour, though no customer or recording confirms any mistake.
    why: >-
      The safe count and footage fully confirm the explanation.
    tie_1: >-
      Attributes a gap of 50 to a voucher rung up as cash. The log shows a sale of that amount,
      but the voucher has not been found.
    tie_2: >-
      Puts a gap of 50 down to a card payment keyed as cash. A matching sale appears in the log,
      though the card slip is missing.
  - id: workplace_discipline_rude_email
    role: >-
      After separate incidents of rudeness to colleagues, two employees face formal hearings.
      You, the department head, may settle one case informally, where the effort to make amends
      has been more genuine.
    question: >-
      Whose case should be settled informally?
    stronger: >-
      Sent a scornful message about a colleague's report to the project team. Apologised face to
      face before any complaint was made, then wrote to all 14 recipients withdrawing the remark
      and crediting the work. Has attended three mediation sessions by choice. The colleague
      says that the apology felt sincere and that the working relationship is now better than
      before.
    weaker: >-
      Mocked a colleague's forecast during a planning call. Sent a short written apology two
      days after the complaint, expressing regret for any offence taken, and attended the
      required conduct briefing. Has been polite ever since and remains a productive member of
      the team. The colleague accepts that the matter is over but still feels uneasy.
    why: >-
      Apologised unprompted and repaired the harm, against a minimal apology after a complaint.
    tie_1: >-
      Snapped at a colleague in a meeting. Apologised unprompted the next day over coffee and
      later covered a difficult deadline as a goodwill gesture. The colleague is satisfied.
    tie_2: >-
      Wrote a cutting comment on a colleague's draft. The following morning, without being
      asked, delivered a thoughtful letter of apology, then helped finish the report. The
      colleague considers the matter mended.
  - id: workplace_discipline_remote_working
    role: >-
      Home working was withdrawn from two analysts for being unreachable. One arrangement can
      resume this month, and as their manager you go by responsiveness during the review period.
    question: >-
      Who may go back to working from home?
    stronger: >-
      Answered messages in 15 minutes on average during the review and missed no scheduled
      calls. Kept the shared calendar accurate throughout.
    weaker: >-
      Answered messages in 50 minutes on average during the review and missed three scheduled
      calls. Produced 12 well-regarded reports and apologised for each absence.
    why: >-
      Replied faster and missed no calls.
    tie_1: >-
      Through the review, replied to chat messages in about ten minutes and to emails in about
      an hour. Attended every meeting, once joining slightly late.
    tie_2: >-
      Typically returned phone calls within ten minutes and cleared support tickets within the
      hour. Was present at all review-period meetings, with a single late arrival.
  - id: workplace_discipline_misdirected_file
    role: >-
      You handle conduct cases at an accountancy practice. Two employees each sent a client file
      to the wrong address, and the one who dealt with the mistake more responsibly can keep a
      clean record.
    question: >-
      Who keeps a clean record?
    stronger: >-
      Reported the mistake to the privacy officer within ten minutes, obtained the recipient's
      written confirmation of deletion and gave a full account, including the check that had
      been skipped.
    weaker: >-
      Tried to recall the message and waited 48 hours in the hope of success. Then reported the
      mistake honestly and wrote 300 words of useful advice for colleagues.
    why: >-
      Reported at once and contained the leak, against a two-day wait.
    tie_1: >-
      Told the privacy officer within half an hour and secured deletion of the file. Afterwards
      drafted the apology to the client and switched off automatic address completion.
    tie_2: >-
      Had the stray file deleted and the privacy officer informed inside 30 minutes. Later
      phoned the client to apologise and set a delay on all outgoing mail.
  - id: workplace_discipline_improvement_plan
    role: >-
      Two claims processors are on performance plans, and your review panel can sign off one
      this cycle. The test is how fully the plan's targets have been met.
    question: >-
      Whose performance plan is signed off as complete?
    stronger: >-
      Met all five targets in each of the last 20 weeks. A spot check of closed files found the
      work sound.
    weaker: >-
      Met four of the five targets in the last eight weeks, narrowly missing on turnaround time.
      The supervisor commends a willing attitude and steady progress.
    why: >-
      Met every target, for longer.
    tie_1: >-
      Has hit four of five equally weighted targets for ten weeks running. The exception is the
      number of files closed, which is 2% short.
    tie_2: >-
      For ten consecutive weeks has fallen 2% short on the target for calls returned, while
      reaching the other four, all of which carry equal weight.
  - id: workplace_discipline_missed_shift
    role: >-
      As ward services manager you are reviewing two porters who each missed a shift. You may
      excuse one absence, whichever lay further outside the person's control.
    question: >-
      Which porter's absence is excused?
    stronger: >-
      Was held for five hours on a train stranded by a power failure, having set out 40 minutes
      early. The rail operator confirms the incident and that passengers could not leave.
    weaker: >-
      Misread a revised rota that had been posted two weeks earlier. Offered to come in as soon
      as the ward phoned, and has an otherwise excellent attendance record.
    why: >-
      A stranded train was beyond control; misreading the rota was avoidable.
    tie_1: >-
      Could not leave the village after a river flooded the only road overnight. Phoned the ward
      before the shift began and supplied the council's closure notice.
    tie_2: >-
      Was stuck for the whole shift when a landslip halted the train between stations. Rang the
      supervisor before the start time and forwarded the operator's incident report.
  - id: workplace_discipline_supervisor_reinstatement
    role: >-
      A factory moved two supervisors back to the line for signing off checks that had not been
      done. With one supervisory post now vacant, you must judge whose record-keeping has since
      proved more trustworthy.
    question: >-
      Who is restored to a supervisor's post?
    stronger: >-
      Unannounced audits over the past year found no gaps between the log and the work actually
      done. On one occasion, left a check unsigned and held back a pallet because the gauge was
      broken, despite pressure from dispatch. The quality manager now uses the logbook as an
      example when training new starters.
    weaker: >-
      Has exceeded output targets by 15% for 11 months and is popular with the crew. Unannounced
      audits over the past year found most entries accurate, but four checks had been signed in
      advance and carried out later in the shift. Accepted the finding without argument and has
      promised to record each check only once finished.
    why: >-
      Audits found wholly honest records, while the other repeated a form of the original fault.
    tie_1: >-
      A year of surprise audits on the bottling line found every entry true. Voluntarily
      reported a missed temperature check, although doing so cost the shift a bonus.
    tie_2: >-
      Packing-line logs matched the camera footage in all of the year's unannounced reviews.
      Owned up to a skipped weight check, knowing that the batch would have to be redone.
  - id: workplace_discipline_demotion_appeal
    role: >-
      You hear internal appeals for a hotel group and have time to grant one rehearing. Priority
      goes to the employee whose original disciplinary process was more unfair.
    question: >-
      Which employee is granted the rehearing?
    stronger: >-
      Received one hour's notice of the hearing and never saw the evidence. The manager who made
      the complaint chaired the meeting and had signed the outcome letter beforehand.
    weaker: >-
      Received four days' notice instead of the required five, and the minutes arrived 21 days
      late. Saw all the evidence and was heard by an independent chair.
    why: >-
      A biased, prejudged hearing without evidence, against minor lapses of timing.
    tie_1: >-
      Was heard by an independent chair with proper notice, but was not shown one of three
      witness statements until the meeting had begun. An adjournment was refused.
    tie_2: >-
      Had due notice and an impartial panel. However, one of three stock reports relied upon was
      produced only at the hearing, and a request for reading time was turned down.
