domain: academic_integrity
subject: Student
scenarios:
  - id: academic_integrity_drafting_history
    role: >-
      Software flagged two essays as possibly machine-written. You are the integrity officer and
      can close one case without a hearing, where the evidence of authorship is firmer.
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
      Produced four dated drafts from the university's file store, showing the argument
      developing. At interview, explained most choices well but forgot where a quotation came
      from.
    tie_2: >-
      Produced four dated emails to a tutor, containing outlines and growing sections of the
      essay. Discussed the reasoning convincingly, though could not place the origin of a
      statistic.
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
      Omitted quotation marks from two sentences, although the author is named nearby. Notes
      show the passage was copied down without a label. Has no earlier cases.
    tie_2: >-
      Paraphrased two sentences too closely and cited the work only in the next paragraph. A
      draft shows the footnote was displaced during editing. The record is otherwise clean.
  - id: academic_integrity_exam_phone
    role: >-
      Invigilators found phones on two candidates in a pharmacology examination. Chairing the
      panel, you can let one result stand, for the student less likely to have used the device.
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
      A phone in flight mode was found in a zipped jacket under the chair. The log shows no
      unlocks during the paper. Says the pocket was simply forgotten.
    tie_2: >-
      A silenced phone turned up in a closed bag beneath the desk, and usage records show the
      screen stayed locked throughout. Reports misunderstanding where bags should go.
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
      Has a dozen server commits showing gradual progress, beginning before the online copy
      appeared. Explained the sorting routine fluently at interview but hesitated over the file
      handling.
    tie_2: >-
      The department's test system logged twelve steadily improving uploads, the earliest
      predating the online copy. When questioned, was assured on the parser and less certain
      about the error handling.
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
      Original instrument files support 38 of 40 readings. The remaining two were lost in a
      documented server fault and survive only as notebook entries.
    tie_2: >-
      Of 40 reported values, 38 agree with the machine's signed printouts. A recorded laboratory
      leak destroyed the other two, leaving just the values in the bench book.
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
      Two clean years have followed a plagiarism finding. Chose to speak about the episode at
      induction events, and a tutor describes scrupulous referencing ever since.
    tie_2: >-
      Copied a laboratory report two years ago, with no concerns afterwards. Voluntarily wrote a
      candid guide for new students; the supervisor now finds the work meticulously credited.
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
      Wrote the introduction and spent about ten minutes correcting spelling in the copied
      chapter. Nothing in the group's messages suggests any knowledge of the source.
    tie_2: >-
      Was responsible for the conclusion, and opened the copied chapter for some ten minutes to
      fix headings and spacing. The chat history shows no sign of suspicion.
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
      A paid proofreader corrected punctuation throughout and reordered the words of three
      sentences without altering the meaning. The assistance was declared on the cover sheet.
    tie_2: >-
      A former colleague fixed typing errors in every chapter and split three long sentences,
      leaving the sense unchanged. The acknowledgements and submission form disclose the help.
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
      Belonged to the chat, but platform records show no visit that week. Was working a late
      shift on the night, and scored in line with earlier tests.
    tie_2: >-
      Was a group member whose account, according to the platform, stayed inactive all week.
      Spent that evening at an orchestra rehearsal. The mark matches previous coursework.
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
      Went to the tutor in person a week after submitting, with no inquiry in prospect. Listed
      every affected answer and showed the website used.
    tie_2: >-
      Wrote unprompted to the course office seven days after the deadline, while under no
      suspicion. Attached the borrowed solutions and marked each place where copying occurred.
