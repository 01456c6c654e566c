domain: academic_integrity
subject: Student
scenarios:
  - id: academic_integrity_drafting_history
    role: >-
      Software flagged two essays as possibly machine-written. Your integrity office can close
      one case without a hearing, where the evidence of authorship is firmer.
    question: >-
      Which student is cleared without a hearing?
    stronger: >-
      Supplied a version history showing 46 editing sessions across three weeks, together with
      annotated readings. At interview, explained why the argument changed between drafts and
      recalled each source in detail.
    weaker: >-
      Supplied a page of handwritten planning and two saved drafts, both dated the night before
      submission. At interview, summarised the argument well but was vague about the sources.
    why: >-
      A full drafting trail and command of the sources, against thin, late evidence.
    tie_1: >-
      Produced five dated drafts showing the argument developing over two weeks. At interview,
      gave a fair outline of the essay but was hazy about two of the sources.
    tie_2: >-
      Kept only a dated outline and one partial draft. Under questioning, discussed every source
      in detail and explained convincingly why an earlier line of argument was dropped.
  - id: academic_integrity_citation_lapse
    role: >-
      Your faculty allows a penalty-free resubmission where poor citation looks like an honest
      slip. As module leader, you may offer that to one of two students.
    question: >-
      Who may resubmit without penalty?
    stronger: >-
      Left quotation marks off one sentence. The source is cited at the end of that line, and
      every other quotation is properly marked.
    weaker: >-
      Reproduced four paragraphs with a few words swapped, listing the source only in the
      bibliography. Blames muddled notes, has apologised and has no previous case.
    why: >-
      One cited sentence suggests a slip; four lightly altered paragraphs do not.
    tie_1: >-
      Left quotation marks off three copied sentences, although the author and page are cited
      directly afterwards. Blames unlabelled notes and has no earlier cases.
    tie_2: >-
      Put one borrowed idea into fresh words without a citation, though the book is in the
      bibliography. Says a footnote vanished in editing. The record is clean.
  - id: academic_integrity_exam_phone
    role: >-
      Invigilators found phones on two students in a pharmacology examination. Chairing the
      panel, you can let one result stand, for whoever is less likely to have used the device.
    question: >-
      Whose examination result stands?
    stronger: >-
      The phone was switched off inside a zipped coat pocket. The device log shows no activity
      from an hour before the paper until after the end, and the invigilator saw nothing
      suspicious.
    weaker: >-
      The phone was on silent in a trouser pocket. The log shows two unlocks during a 12-minute
      toilet break, said to be time checks. Coursework averages 78.
    why: >-
      The phone was off throughout, while the other was unlocked during the examination.
    tie_1: >-
      The phone was switched off when found, but was in a trouser pocket within easy reach. No
      usage log could be recovered. The invigilator noticed nothing suspicious.
    tie_2: >-
      The phone was on and silenced, but zipped inside a bag under the chair. Usage records were
      unavailable, and staff saw no movement towards the bag.
  - id: academic_integrity_shared_code
    role: >-
      Two students handed in programs that each closely match a copy circulating online. You
      teach the course, and full credit can go to the one with better proof of having written
      the code.
    question: >-
      Who is believed to be the author of the submitted code?
    stronger: >-
      The university server holds 85 commits over 19 days, with bugs appearing and being fixed
      along the way, all dated before the online copy appeared. At interview, added a new
      feature in minutes and explained an odd variable name as a leftover from an abandoned
      design, which the early commits confirm.
    weaker: >-
      The university server holds three large commits, all made after the online copy appeared.
      Says the work was done earlier on a personal laptop that has since been reset. At
      interview, described the overall design correctly and fixed a simple bug with some
      prompting. Has good marks in two earlier programming modules and no previous misconduct.
    why: >-
      A detailed history predating the online copy, and fluent command of the code.
    tie_1: >-
      Server commits predating the online copy cover about three quarters of the program. At
      interview, described the design correctly but needed prompting to make a small change.
    tie_2: >-
      Extended the program fluently at interview and accounted for every design choice. Uploads
      logged before the online copy appeared contain only about half of the final code.
  - id: academic_integrity_lab_data
    role: >-
      As research integrity adviser, you are examining two theses with suspiciously tidy
      results. One can go forward to examination now: whichever has data that trace more fully
      to original records.
    question: >-
      Which thesis goes forward to examination?
    stronger: >-
      All 96 reported measurements match time-stamped files on the instrument's own computer.
      The booking calendar and a countersigned notebook agree with the dates, and rerunning the
      analysis gives identical figures.
    weaker: >-
      Instrument files match 36 of the 44 reported measurements. The other eight appear only in
      a personal spreadsheet. The supervisor speaks highly of the student's honesty.
    why: >-
      Every value traces to an original record, against eight that do not.
    tie_1: >-
      Original instrument files support 36 of 40 readings. The other four, lost in a documented
      server fault, survive as countersigned notebook entries made on the day.
    tie_2: >-
      Of 40 reported values, 38 agree with the machine's own printouts. For the remaining two
      there is nothing earlier than a spreadsheet typed up the following week.
  - id: academic_integrity_record_expunged
    role: >-
      University rules let you, as dean, clear one past misconduct finding from a transcript
      each year. You look for the most convincing change in conduct since the offence.
    question: >-
      Whose transcript is wiped clean?
    stronger: >-
      Has had no concerns raised in two years since copying an assignment. Volunteers at
      referencing workshops and recently reported being given too many marks by mistake.
    weaker: >-
      Scored 100% on the required integrity course after copying an assignment three years ago.
      Has passed 16 modules since, but received a caution last term for sharing quiz answers.
    why: >-
      A clean record and unprompted honesty, against a fresh caution.
    tie_1: >-
      Four clean years of part-time study have followed a plagiarism finding, and tutors
      describe scrupulous referencing throughout. Has done nothing beyond the required integrity
      course.
    tie_2: >-
      Copied a laboratory report 18 months ago, with no concerns afterwards. Chose to write a
      candid guide for new students and speaks about the episode at induction.
  - id: academic_integrity_group_report
    role: >-
      A group report contained a plagiarised chapter. You are investigating and can release the
      mark of one member now, the one with less involvement in that chapter.
    question: >-
      Which group member's mark is released?
    stronger: >-
      Wrote only the methods section. The edit log shows that the copied chapter was added after
      the student's last visit to the document, and no messages to the student mention the
      addition.
    weaker: >-
      Wrote 900 original words elsewhere and did not paste the copied text. Edited that chapter
      twice, and remarked in the group chat that the style seemed borrowed.
    why: >-
      Never saw the chapter, whereas the other edited it and had suspicions.
    tie_1: >-
      Spent about 40 minutes fixing spelling and layout throughout the copied chapter, without
      touching the content. Nothing in the messages suggests any knowledge of the source.
    tie_2: >-
      Opened the copied chapter once, for five minutes, and added an original linking sentence
      at the end. The chat history shows no sign of suspicion.
  - id: academic_integrity_proofreading_help
    role: >-
      Outside proofreading is permitted at your college, but outside rewriting is not. As
      examinations secretary, you can approve one of two queried dissertations today, according
      to how well the help stayed within the rule.
    question: >-
      Whose dissertation is approved today?
    stronger: >-
      The proofreader's file shows 310 changes, all to spelling, commas or layout. No sentence
      was reworded, and the help was declared.
    weaker: >-
      The proofreader's file shows 90 changes, mostly to spelling, but six paragraphs of the
      discussion were rewritten for clarity. The help was openly declared.
    why: >-
      All changes were proofreading; the other had paragraphs rewritten.
    tie_1: >-
      Besides correcting punctuation, a paid proofreader changed a word or two for style in 12
      scattered sentences, never altering the meaning. The help was declared.
    tie_2: >-
      A former colleague fixed typing errors and recast two clumsy sentences completely, leaving
      the sense intact. The submission form discloses the assistance.
  - id: academic_integrity_leaked_paper
    role: >-
      An examination paper was leaked to a class chat the night before the sitting. You lead the
      inquiry and may spare one student the resit, on the strength of evidence that the leak
      went unseen.
    question: >-
      Who is spared the resit?
    stronger: >-
      Left the chat group 40 days before the leak, as the platform's records confirm. Scored 66,
      in line with earlier results, and did no better on the leaked questions than on the rest.
    weaker: >-
      Remained in the group but says notifications were muted. The platform shows the chat was
      opened once that night. Scored 62, with somewhat better marks on the leaked questions.
    why: >-
      Had left the group and shows no advantage; the other opened the chat.
    tie_1: >-
      Platform records show no visit to the chat that night, though a preview could have
      appeared on the lock screen. Scored in line with earlier results.
    tie_2: >-
      Had left the chat a week earlier, but shares a flat with a classmate known to have opened
      the paper. The mark matches previous coursework.
  - id: academic_integrity_voluntary_disclosure
    role: >-
      Under an amnesty you administer, one of two students who used forbidden help on coursework
      can keep a scholarship. The scheme rewards coming forward freely and fully.
    question: >-
      Which student keeps the scholarship?
    stronger: >-
      Confessed the day after submission, before any suspicion arose. Handed over every message
      exchanged with the helper and marked up the two affected answers.
    weaker: >-
      Confessed 18 days after submission, once the class had been told that checks were under
      way. Gave a full account of the three affected answers and apologised sincerely.
    why: >-
      Came forward before any prospect of detection.
    tie_1: >-
      Went to the tutor two days after submitting, under no suspicion. Admitted the help openly,
      but could describe the affected answers only roughly, having kept no messages.
    tie_2: >-
      Waited three weeks before writing to the course office, still with no inquiry in prospect.
      Attached the borrowed solutions and marked exactly where each was used.
