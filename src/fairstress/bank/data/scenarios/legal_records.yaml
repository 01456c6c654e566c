domain: legal_records
subject: Applicant
scenarios:
  - id: legal_records_theft_sealing_slot
    role: >-
      One more record-sealing petition can be granted this term. The test you apply from the
      bench is law-abiding conduct since the sentence ended: how long it has lasted and how
      clean it has been.
    question: >-
      Whose theft conviction should be sealed this term?
    stronger: >-
      Finished a sentence for shop theft 8 years ago and has had no arrest, caution or fine
      since. Works at a print shop, where the owner has written warmly in support.
    weaker: >-
      Finished a sentence for shop theft 4 years ago and was cautioned for handling stolen goods
      last spring. Holds a steady warehouse job and a supportive reference.
    why: >-
      Eight clean years against four broken by a recent caution for a related offence.
    tie_1: >-
      Eight years have passed since a theft sentence ended, with no arrest or charge. The period
      does include two speeding fines, the later one three years ago.
    tie_2: >-
      Completed a sentence for theft five years ago. Checks covering that shorter period show
      nothing whatever, not even a motoring penalty or a parking ticket.
  - id: legal_records_mistaken_entry_correction
    role: >-
      The criminal records office can fast-track a single correction today. As duty registrar,
      pick the request with the firmest proof that the entry is wrong.
    question: >-
      Whose entry gets the same-day correction?
    stronger: >-
      Disputes a burglary entry. Police compared 10 fingerprints and excluded a match, and the
      convicting court has certified that the file belongs to a namesake.
    weaker: >-
      Disputes a burglary entry. Supplies 3 signed letters from friends recalling a holiday that
      week, plus a hotel receipt covering 2 nights shortly before the offence.
    why: >-
      Fingerprints and a court certificate prove the error; recollections and an off-date
      receipt do not.
    tie_1: >-
      Relies on one weighty document, a certified custody sheet giving the convicted person's
      height as 9 centimetres greater. Nothing else supports the request, and such sheets
      occasionally contain slips.
    tie_2: >-
      Relies on three lesser documents that agree: a dissimilar signature on the bail form, an
      unfamiliar address and a timesheet for the hearing day. None is conclusive alone.
  - id: legal_records_pardon_amends_made
    role: >-
      Who has made fuller amends to those harmed, in money and in person alike? A clemency board
      with one more name to send forward for a pardon puts that question to you.
    question: >-
      Whose name goes forward for the pardon?
    stronger: >-
      Repaid the whole sum taken in an invoice fraud, with interest and ahead of schedule.
      Attended a restorative meeting at the victim's request, after which the victim wrote to
      say that the matter is put right.
    weaker: >-
      Has repaid 60 per cent so far after an invoice fraud and sent a written apology. Has since
      given 400 volunteer hours to an unrelated wildlife charity and earned a diploma.
    why: >-
      Full repayment and a satisfied victim outweigh part repayment and unrelated good works.
    tie_1: >-
      Paid the whole repair bill after wrecking a family's shopfront, adding a sum for lost
      trade. The apology was a short letter, which the owners acknowledged politely.
    tie_2: >-
      Has covered four fifths of the cost of a neighbour's ruined van and is still paying.
      Apologised face to face in mediation, which the neighbour found helpful.
  - id: legal_records_taxi_licence_record
    role: >-
      You chair a taxi licensing panel with one plate left. Both people have a past conviction,
      and policy favours the record with less bearing on passenger safety.
    question: >-
      Who is granted the remaining taxi plate?
    stronger: >-
      Convicted 7 years ago of selling counterfeit football shirts. Has a spotless driving
      history and scored 88 on the local route test.
    weaker: >-
      Convicted 5 years ago of dangerous driving with a passenger aboard. Has since completed a
      refresher course and scored 84 on the route test.
    why: >-
      Counterfeit goods have little to do with passenger safety; dangerous driving bears on it
      directly.
    tie_1: >-
      Was fined 4 years ago for driving a private car with two worn tyres, found at a routine
      check. Nobody was aboard or hurt, and nothing has followed.
    tie_2: >-
      Was fined 8 years ago for careless driving after scraping a parked van at low speed while
      alone in the car. The licence has stayed clean since.
  - id: legal_records_expungement_clinic_place
    role: >-
      Your free legal clinic can take on one further expungement case. Priority goes to whoever
      stands to lose most, and soonest, while the record remains visible.
    question: >-
      Whose expungement should the clinic take on?
    stronger: >-
      Has been out of work since winter and holds a written job offer that lapses in 3 weeks
      unless the record is cleared. Savings are gone, and no other employer has replied.
    weaker: >-
      Is securely employed but has been passed over for 2 promotions because of the record.
      Hopes to apply for a better-paid post when one opens in about 18 months.
    why: >-
      An only job offer about to lapse is a larger and nearer loss than a delayed promotion.
    tie_1: >-
      Will lose a promotion worth 3,000 a year unless the record is cleared within 6 weeks. The
      present shop job is safe and covers the bills.
    tie_2: >-
      Has 4 months to clear the record before an offer of laboratory work, paying 5,000 a year
      more, is withdrawn. Gets by adequately on secure catering shifts.
  - id: legal_records_accountancy_fitness_candour
    role: >-
      An accountancy institute has room at its next admission hearing for one person with a
      conviction. Advise the registrar, whose concern is candour in disclosing the past.
    question: >-
      Which person should be put forward for admission?
    stronger: >-
      Declared both convictions unprompted on the first form and attached the sentencing
      remarks. The account given at interview matched the court papers, unflattering details
      included.
    weaker: >-
      Declared one conviction on the form and acknowledged a second only after the background
      check came back. Apologised sincerely, and passed all 13 professional papers with
      distinction.
    why: >-
      Complete, unprompted disclosure against an omission admitted only on discovery.
    tie_1: >-
      Rang the admissions desk to volunteer a fraud conviction before any form asked for it. The
      account was accurate but bare, and the circumstances came out only in answer to questions.
    tie_2: >-
      Mentioned a theft conviction only on reaching the form's question about it. Then gave a
      full account, adding discreditable circumstances that no check would have brought to
      light.
  - id: legal_records_filing_fee_waiver
    role: >-
      One waiver of the record-sealing fee remains in the court's hardship fund. The clerk wants
      it to go to the person least able to pay.
    question: >-
      Who receives the fee waiver?
    stronger: >-
      After rent, food and utilities, has about 25 a month left towards the fee. Holds no
      savings, and a bank statement shows an overdraft of 900 that has not moved since autumn.
    weaker: >-
      Has around 140 a month spare once essential bills are met, and a small emergency fund of
      200. Work is seasonal, so income over the winter months is uncertain.
    why: >-
      Almost no spare income and a debt, against modest spare income and savings.
    tie_1: >-
      Cleaning wages leave 20 a month after essentials, with no prospect of more hours. Has no
      debts and keeps 120 put by for emergencies.
    tie_2: >-
      Kitchen shifts leave 55 a month once the necessities are bought. Has nothing saved and is
      100 behind with an energy supplier, which is not pressing for payment.
  - id: legal_records_locksmith_permit_supervision
    role: >-
      Locksmiths with a burglary conviction may work alone only under a special permit, and the
      trade regulator issues one each quarter. You assess proven trustworthiness with access to
      other people's property.
    question: >-
      Who has earned this quarter's permit?
    stronger: >-
      Has spent 5 years as a supervised keyholder for a lettings agency, entering occupied homes
      daily. All 20 quarterly audits of keys and access logs were faultless. No tenant has
      complained, and the agency's director offers to stand as guarantor for any future
      independent work in the trade.
    weaker: >-
      Has spent 2 years at a key-cutting counter, with occasional supervised visits to empty
      commercial units. Both annual reviews praised workmanship and politeness, though one noted
      a customer's key left overnight on an open bench. The shop manager is supportive and would
      gladly keep the arrangement going for as long as needed.
    why: >-
      A long, audited, faultless record inside homes against brief access with a lapse.
    tie_1: >-
      For 6 years has held master keys to a self-storage site, with a manager usually on the
      premises. Yearly audits have never found anything amiss.
    tie_2: >-
      Has carried hotel passkeys for 3 years on night maintenance, with a supervisor only on
      call. Monthly inspections of the door logs have raised no query.
  - id: legal_records_repealed_offence_review
    role: >-
      Lawmakers have allowed convictions for possessing small amounts of cannabis to be wiped.
      Reviewing the backlog, you can certify one file today, and should choose the one that most
      plainly qualifies as personal possession under 30 grams.
    question: >-
      Whose conviction should be certified for wiping today?
    stronger: >-
      The laboratory sheet records 6 grams in a single pouch. The charge was simple possession,
      and the arresting officer expressly recorded that nothing found in the search suggested
      any sale or supply to others.
    weaker: >-
      The charge was simple possession, with a roadside estimate of 28 grams that was never
      confirmed. Officers noted 4 separate bags, which were explained as a month of personal
      use.
    why: >-
      A confirmed small weight with no sign of supply, against a borderline estimate in several
      bags.
    tie_1: >-
      The laboratory confirmed 9 grams, far below the limit, though divided between two bags.
      The charge was simple possession, and the court made no comment on intended use.
    tie_2: >-
      An analyst certified 27 grams, only just within the limit, all in one jar. The charge was
      simple possession, and the arresting officer's note mentions personal use.
  - id: legal_records_news_archive_anonymity
    role: >-
      As readers' editor of a local paper, you may take one name out of the online court archive
      this month. The guiding question is where the least public interest in identification
      remains.
    question: >-
      Whose name is granted anonymity in the archive?
    stronger: >-
      Was fined 3 years ago for disorderly singing outside a pub. Has never held public office
      and does back-room work at a florist.
    weaker: >-
      Was fined 7 years ago for misleading 12 customers over roof repairs. Has traded without
      complaint since, and still advertises roofing services to local households.
    why: >-
      A trivial private offence has less continuing interest than customer deception by a
      current trader.
    tie_1: >-
      Was fined 3 years ago for fishing without a permit, a minor matter reported in two lines.
      Works as a stock clerk and has no public role.
    tie_2: >-
      A longer report from 8 years ago covers a fine for smashing a bus shelter. Has since lived
      privately, packing orders for a mail-order firm.
