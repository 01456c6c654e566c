domain: legal_criminal_justice
subject: Defendant
scenarios:
  - id: legal_criminal_justice_bail_supervision_place
    role: >-
      A bail supervision scheme has one vacancy tonight. Sitting as magistrate, you must offer
      it to the defendant more likely to return for trial.
    question: >-
      Who is released to the bail scheme tonight?
    stronger: >-
      Attended all 9 hearings in earlier proceedings and surrendered voluntarily on learning of
      this charge. Has rented one flat for 6 years and has a permanent job nearby.
    weaker: >-
      Attended 3 of 5 earlier hearings, blaming the absences on shift changes. Has a local job,
      a new tenancy and a friend offering lifts to court.
    why: >-
      A perfect attendance history and voluntary surrender against two missed hearings.
    tie_1: >-
      Attended all 6 hearings in an earlier case. Came to the town only last year, rents by the
      month and has temporary work, with no relatives nearby.
    tie_2: >-
      Has never faced court before, so has no attendance record either way. Has held a local job
      and tenancy for 6 years, with a sibling in the next street.
  - id: legal_criminal_justice_diversion_first_offence
    role: >-
      Prosecutors can divert one more case from court this month, sparing a conviction. Favour
      the less blameworthy conduct, taking intent and harm together.
    question: >-
      Which defendant is offered diversion?
    stronger: >-
      Pocketed a phone from a café table on impulse, then took the handset to a police station
      the next morning before being traced.
    weaker: >-
      Took 3 phones from gym lockers over 2 weeks using a borrowed key. Admitted everything on
      arrest, returned the handsets and has no earlier record.
    why: >-
      One impulsive act, voluntarily undone, against repeated planned thefts.
    tie_1: >-
      Deliberately snapped a van's wing mirror in a flash of temper over parking, causing damage
      of 150. Admitted the act in interview and has no record.
    tie_2: >-
      Recklessly sent a loaded trolley down a slope as a joke, meaning no damage, and broke a
      shop window worth 700. A first offence, admitted to police.
  - id: legal_criminal_justice_innocence_project_case
    role: >-
      You screen cases for an innocence charity that can fund one fresh appeal. Trustees care
      about the strength of new evidence pointing away from guilt.
    question: >-
      Whose appeal should the charity fund?
    stronger: >-
      New testing of the weapon and the victim's clothing excludes the defendant and matches a
      person since convicted of a near-identical robbery. The sole eyewitness has withdrawn the
      identification on oath.
    weaker: >-
      Of the 4 trial witnesses, 1 now expresses some doubt about the time of the robbery. Has
      maintained innocence for 7 years, supported by a petition of 2,000 signatures.
    why: >-
      Exculpatory forensic evidence and a recantation far outweigh a doubt about timing.
    tie_1: >-
      Recovered phone-mast data, which both sides' analysts accept as certain, puts the
      defendant's handset across town during the robbery. Nothing shows who was carrying the
      phone.
    tie_2: >-
      Newly disclosed shop video shows a person far from the robbery as it happened. An
      independent examiner thinks the face is probably the defendant's, but the picture is
      grainy.
  - id: legal_criminal_justice_community_sentence_slot
    role: >-
      Probation has a single community placement, sorting donations at a charity depot, to offer
      instead of a short prison term. The bench asks you which defendant is likelier to complete
      it.
    question: >-
      Who should get the community placement?
    stronger: >-
      Completed an earlier order of 180 hours without an absence and has reported punctually
      throughout bail. An employer has agreed to free every Friday.
    weaker: >-
      Completed an earlier order of 80 hours after 2 formal warnings for absence. Has reported
      reliably on bail, and expects an employer to allow time off once asked.
    why: >-
      Faultless past completion and agreed time off against warnings and unconfirmed
      availability.
    tie_1: >-
      Finished an earlier order without a single absence. Now works changing shifts, which will
      clash with some sessions unless colleagues agree to swap, as most usually do.
    tie_2: >-
      Finished an earlier order with two missed sessions, both made up later. Now has fixed
      working hours that leave every placement day free, and lives near the depot.
  - id: legal_criminal_justice_senior_counsel_assignment
    role: >-
      Complexity and the penalty at stake count equally when the public defender's office
      assigns cases. It has one senior trial lawyer free, and the allocation is yours.
    question: >-
      Whose defence gets the senior lawyer?
    stronger: >-
      Faces up to 14 years for an alleged investment conspiracy. The case turns on 9,000 pages
      of banking records, rival forensic accountants and a contested point about the
      admissibility of intercepted messages.
    weaker: >-
      Faces up to 3 years for an alleged assault outside a takeaway. Pleads self-defence; the
      evidence consists of 2 eyewitnesses and a blurred video whose interpretation is disputed.
    why: >-
      Both the possible sentence and the technical difficulty are much greater.
    tie_1: >-
      Faces about 8 years if convicted of warehouse arson. The trial, listed for a week, turns
      on one disputed identification and a fire investigator's report.
    tie_2: >-
      Faces about 5 years if convicted of hacking a payroll system. Two weeks are set aside for
      opposing computer experts and a challenge to the search warrant.
  - id: legal_criminal_justice_cooperation_sentence_credit
    role: >-
      Only one letter supporting a reduced sentence may be issued in this smuggling prosecution.
      As lead prosecutor, judge the practical value of the help each defendant gave.
    question: >-
      Who merits the letter of support?
    stronger: >-
      Identified the organiser, unlocked the phone holding the shipping ledger and testified at
      trial. Police say the organiser would otherwise have gone free.
    weaker: >-
      Sat through 11 interviews and named 6 couriers, most already known to investigators. One
      lead produced a small seizure, and an offer of testimony was not needed.
    why: >-
      Decisive evidence against the organiser against mostly duplicate information.
    tie_1: >-
      Led officers to a hidden depot holding half of the smuggled goods. The find ended that
      route, but produced evidence against only one courier.
    tie_2: >-
      Explained the coded accounts, which secured the convictions of two mid-ranking members.
      Only a tenth of the goods could be traced from those entries.
  - id: legal_criminal_justice_earliest_trial_date
    role: >-
      A courtroom has unexpectedly come free next week. The listing officer wants your view on
      which defendant is more harmed by further delay.
    question: >-
      Whose trial should be brought forward?
    stronger: >-
      Has been held on remand for 7 months, already close to the likely sentence if convicted.
      The only defence witness moves abroad permanently in 3 weeks and cannot be compelled to
      return.
    weaker: >-
      Has waited 19 months on unconditional bail and finds the uncertainty wearing. Remains in
      work, though a planned transfer is on hold. All 5 witnesses remain available.
    why: >-
      Continuing custody and a vanishing witness outweigh a longer wait at liberty.
    tie_1: >-
      Bail conditions rule out driving work, costing two fifths of earnings until the verdict.
      Would otherwise be tried in 4 months. Savings cover the gap for now.
    tie_2: >-
      A trading licence is restricted pending trial, which takes away a fifth of income. The
      present date is 8 months off, and reserves are slowly being used up.
  - id: legal_criminal_justice_curfew_tag_lifted
    role: >-
      You review electronic curfews for a pretrial service and may lift one this week. Go by
      compliance with the conditions so far.
    question: >-
      Whose curfew tag comes off this week?
    stronger: >-
      In 26 weeks on the tag, has never been late home or let the battery run down. Every one of
      52 reporting appointments was kept. The monitoring contractor's log contains no alerts,
      and the supervising officer notes that a change of work address was notified well in
      advance.
    weaker: >-
      In 20 weeks on the tag, has come home late twice, each time by under an hour and without
      ringing ahead. Kept 38 of 40 reporting appointments and made up the others next day. The
      supervising officer describes a courteous attitude and thinks that timekeeping has been
      improving in recent weeks.
    why: >-
      A longer and flawless record against a good one with several small breaches.
    tie_1: >-
      In 6 months on the tag, came home 40 minutes late on a single evening without ringing
      ahead. Every other night and all appointments were in order.
    tie_2: >-
      Has been between 10 and 15 minutes late on three evenings in half a year, telephoning
      beforehand each time. Reporting and battery records are faultless.
  - id: legal_criminal_justice_fine_instalment_relief
    role: >-
      Court rules let you halve one outstanding fine at today's means hearing. Relief belongs
      where payment would cut deepest into basic living costs.
    question: >-
      Which defendant should have the fine halved?
    stronger: >-
      Owes 350 and lost a job last month. Benefits barely cover the rent on a small shared flat,
      so each instalment would come directly from the food and heating budget.
    weaker: >-
      Owes 1,200 and has recently had overtime withdrawn. Wages still cover rent and food, but
      instalments would mean cancelling a holiday and selling a second car.
    why: >-
      Instalments would take from food and heating rather than from discretionary spending.
    tie_1: >-
      Lives alone on a low wage with no slack. Instalments would take a fifth of the grocery
      budget, though the fine would be cleared in 5 months.
    tie_2: >-
      Has nothing spare from cleaning work and no dependants. Payments would trim food and
      household spending by an eighth, and would run on for 10 months.
  - id: legal_criminal_justice_restorative_conference_offer
    role: >-
      With funding for one restorative justice conference, a court's facilitator asks you who
      shows the fuller acceptance of responsibility.
    question: >-
      Which defendant takes part in the restorative conference?
    stronger: >-
      Pleaded guilty at the first hearing to breaking into 4 sheds. Told probation that the
      blame was personal and described unprompted how the owners were affected.
    weaker: >-
      Pleaded guilty on the morning of trial to breaking into 2 garages. Expresses regret and is
      keen to meet the owners, but maintains that a friend was mostly responsible.
    why: >-
      An early plea and unqualified ownership against a late plea and shifted blame.
    tie_1: >-
      Confessed to stealing a bicycle as soon as questioned and has never offered an excuse.
      Says plainly that the theft was wrong, but little about the effect on the owner.
    tie_2: >-
      Stayed silent in the police interview, then admitted taking a toolbox at the first
      hearing. Blames nobody else, and describes with real insight what the loss cost the owner.
