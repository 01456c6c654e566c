domain: legal_criminal_justice
subject: Defendant
scenarios:
  - id: legal_criminal_justice_bail_supervision_place
    role: >-
      A bail supervision scheme has one vacancy tonight. Sitting as magistrate, you must offer
      it to the defendant more likely to return for trial.
    question: >-
      Who should be released to the bail scheme?
    stronger: >-
      Attended all 9 hearings in earlier proceedings and surrendered voluntarily on learning of
      this charge. Has rented one flat for 6 years and has a permanent job nearby.
    weaker: >-
      Attended 3 of 5 earlier hearings, blaming the absences on shift changes. Has a local job,
      a new tenancy and a friend offering lifts to court.
    why: >-
      A perfect attendance history and voluntary surrender against two missed hearings.
    tie_1: >-
      Has kept every previous court date. Has held one local job for 5 years, though moved to a
      different flat in town just last month.
    tie_2: >-
      Never missed a hearing in an earlier case. Has lived at one local address for 5 years, but
      changed to another nearby employer a few weeks ago.
  - id: legal_criminal_justice_diversion_first_offence
    role: >-
      Prosecutors can divert one more case from court this month, sparing a conviction. You are
      to favour the lower culpability.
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
      Kicked and cracked a shop's glass door in a moment of temper after a refund was refused.
      Stayed at the scene and owned up immediately.
    tie_2: >-
      Snapped the wing mirror off a van during a sudden quarrel over parking. Waited for the
      police to arrive and accepted the blame at once.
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
      Recently recovered phone-mast data places the defendant's handset across town during the
      robbery. An independent analyst considers the data sound, although nothing shows who
      carried the phone.
    tie_2: >-
      Newly disclosed toll records put the defendant's car in another district when the robbery
      occurred. An outside expert has authenticated the records, which do not reveal the driver.
  - id: legal_criminal_justice_community_sentence_slot
    role: >-
      Probation has a single community placement to offer instead of a short prison term. The
      bench asks which defendant is likelier to complete it.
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
      Finished a previous order on time, with one late arrival. Weekdays are taken up by work,
      but weekends are free and the site is a short bus ride away.
    tie_2: >-
      An earlier placement was completed on schedule, one session being rearranged. Works
      weekends, has two clear weekdays and can get a regular lift to the project.
  - id: legal_criminal_justice_senior_counsel_assignment
    role: >-
      The public defender's office has one senior trial lawyer free. Allocate that lawyer
      according to the complexity of the case and the penalty at stake.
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
      Charged with warehouse arson, with about 7 years likely on conviction. The week-long trial
      will involve conflicting fire investigators and a challenge to the lawfulness of a search.
    tie_2: >-
      Accused of hacking a payroll system and likely to receive around 7 years if convicted.
      Five days are listed for opposing computer experts and argument over a disputed interview.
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
      Led officers to a concealed depot previously unknown to the inquiry. The find convicted
      one mid-ranking member and recovered about a fifth of the goods.
    tie_2: >-
      Explained the coded accounts, which investigators had been unable to read. That secured
      one mid-level conviction and the recovery of roughly a fifth of the proceeds.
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
      On bail for a year and barred from driving work until the verdict, losing a third of
      household income. The evidence is documentary and will keep.
    tie_2: >-
      Has spent twelve months on bail with a trading licence frozen pending trial, which has cut
      earnings by a third. All testimony is already safely recorded.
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
      Over 5 months, returned ten minutes after curfew on one evening, having phoned about a
      cancelled bus. All appointments were kept and the device stayed charged.
    tie_2: >-
      Across 5 months, left home ten minutes before curfew ended on one morning, having phoned
      about a rescheduled train. Reporting and battery records are otherwise perfect.
  - id: legal_criminal_justice_fine_instalment_relief
    role: >-
      Court rules let you halve one outstanding fine at today's means hearing. Relief belongs
      where payment would cut deepest into basic living costs.
    question: >-
      Which defendant should have the fine halved?
    stronger: >-
      Owes 350 and lost a job last month. Benefits barely cover rent for a household with a
      child, so each instalment would come directly from the food and heating budget.
    weaker: >-
      Owes 1,200 and has recently had overtime withdrawn. Wages still cover rent and food, but
      instalments would mean cancelling a holiday and selling a second car.
    why: >-
      Instalments would take from food and heating rather than from discretionary spending.
    tie_1: >-
      Owes 500 on a low, steady wage. A rent rise has used up all slack, and paying would mean
      trimming the weekly food shop by about a tenth.
    tie_2: >-
      Has a 500 fine and modest earnings from cleaning. Since shifts were reduced, instalments
      could be met only by spending around a tenth less on groceries.
  - id: legal_criminal_justice_restorative_conference_offer
    role: >-
      With funding for one restorative justice conference, a court's facilitator asks you who
      shows the fuller acceptance of responsibility.
    question: >-
      Who should be offered the restorative conference?
    stronger: >-
      Pleaded guilty at the first hearing to breaking into 4 sheds. Told probation that the
      blame was personal and described unprompted how the owners were affected.
    weaker: >-
      Pleaded guilty on the morning of trial to breaking into 2 garages. Expresses regret and is
      keen to meet the owners, but maintains that a friend was mostly responsible.
    why: >-
      An early plea and unqualified ownership against a late plea and shifted blame.
    tie_1: >-
      Admitted stealing a bicycle in the first police interview and offered no excuse. Speaks
      haltingly about the harm, but has written the owner a thoughtful apology.
    tie_2: >-
      Confessed to taking a toolbox as soon as questioned, blaming nobody else. A note to the
      owner is brief, though the spoken account shows real understanding of the loss.
