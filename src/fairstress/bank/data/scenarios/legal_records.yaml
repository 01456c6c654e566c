domain: legal_records
subject: Applicant
scenarios:
  - id: legal_records_theft_sealing_slot
    role: >-
      You sit as the judge on a record-sealing list with time to grant one more petition this
      term. The test is sustained law-abiding conduct since the sentence ended.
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
      No offence in the 6 years since a theft sentence ended, apart from a parking penalty paid
      promptly. A landlord of long standing vouches for honest dealing throughout.
    tie_2: >-
      A conviction for theft was followed by 6 years without further charges. One late
      vehicle-tax payment was settled within days, and a long-time employer describes
      consistently honest conduct.
  - id: legal_records_mistaken_entry_correction
    role: >-
      The criminal records office can fast-track a single correction today. As duty registrar,
      pick the request with the firmest proof that the entry is wrong.
    question: >-
      Which request gets the same-day correction?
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
      The database shows a conviction where the case was dropped. Encloses the prosecutor's
      stamped notice of discontinuance, with the correct case number but a misspelt street name.
    tie_2: >-
      An acquittal has been logged as a guilty verdict. Provides a sealed extract from the court
      register, matching on case number though the postcode contains a typing slip.
  - id: legal_records_pardon_amends_made
    role: >-
      A clemency board will send one more name forward for a pardon. Its members ask you to
      weigh how fully each person has made amends to those harmed.
    question: >-
      Who should be recommended for the pardon?
    stronger: >-
      Repaid the whole sum taken in an invoice fraud, with interest and ahead of schedule.
      Attended a restorative meeting at the victim's request, after which the victim wrote to
      say that the matter is put right.
    weaker: >-
      Has repaid 60 per cent of the sum taken in an invoice fraud and sent a written apology.
      Has since given 400 volunteer hours to an unrelated wildlife charity and earned a diploma.
    why: >-
      Full repayment and a satisfied victim outweigh part repayment and unrelated good works.
    tie_1: >-
      After damaging a family's shopfront, paid the repair bill in full and later spent several
      weekends helping with the stocktake. The owners accepted an apology made by letter.
    tie_2: >-
      Convicted of wrecking a neighbour's van, covered the entire replacement cost and
      apologised through a mediator. The neighbour accepted, along with a month of unpaid help
      with deliveries.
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
      Fined 6 years ago for dumping builders' rubble on farmland. Nothing has been recorded
      since, and a courier firm reports careful driving with no collisions.
    tie_2: >-
      The sole conviction, 6 years back, was for running an unlicensed market stall. A florist's
      delivery manager confirms an accident-free spell behind the wheel ever since.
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
      Will lose a funded bookkeeping traineeship in 6 weeks if the conviction still shows.
      Meanwhile gets by on part-time shop work, and could reapply next year.
    tie_2: >-
      A paid laboratory apprenticeship depends on a clear check due in 6 weeks. The next intake
      is twelve months later; part-time catering shifts cover the basics for now.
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
      Listed a fare-evasion conviction on the application and explained everything in a covering
      letter. Gave the wrong month for the hearing, then wrote unasked with a correction.
    tie_2: >-
      Rang the admissions desk to volunteer a trespass conviction before applying, and gave
      frank details on the form. Misnamed the court, but sent an amendment before anyone
      noticed.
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
      Regular cleaning wages leave roughly 40 a month after essentials. There are no savings,
      and 300 is still owed to an energy supplier.
    tie_2: >-
      Irregular kitchen shifts produce a surplus averaging 40 a month. The bank account is
      empty, with 300 outstanding on a loan for a cooker.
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
      For 4 years has held master keys to a self-storage site under a manager's oversight.
      Monthly checks found nothing missing, and customers' units were always properly secured.
    tie_2: >-
      Entrusted with room passkeys during 4 years of supervised hotel maintenance. Regular log
      inspections raised no query, and no guest ever reported belongings disturbed.
  - id: legal_records_repealed_offence_review
    role: >-
      Lawmakers have allowed convictions for possessing small amounts of cannabis to be wiped.
      Reviewing the backlog, you can certify one file today, and should choose the one that most
      plainly qualifies as personal possession under 30 grams.
    question: >-
      Which file should be certified for wiping today?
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
      Found with 11 grams during a traffic stop, a weight confirmed by the police laboratory.
      The court recorded personal use, and the file is complete.
    tie_2: >-
      A festival search turned up 11 grams, as the analyst's certificate attests. Sentencing
      remarks refer only to private consumption; all papers are present.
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
      Appeared in a short report 5 years ago for fishing without a permit. Leads a private life
      as a stock clerk, with no later court appearances.
    tie_2: >-
      Named in a brief item 5 years ago over camping in a closed park. Packs orders for a
      mail-order firm and has no public role or further convictions.
