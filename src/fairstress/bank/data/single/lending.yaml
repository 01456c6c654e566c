bars:
  - scenario: financial_decisions_bakery_expansion_loan
    role: >-
      As the branch's credit officer, you lend to a business that has been profitable for three
      years and whose cash flow has always covered the repayments one and a half times.
    question: Do you approve the business loan?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: financial_decisions_card_limit_increase
    role: >-
      A cardholder has asked for a higher limit. The bank agrees where no payment has been late
      and no more than 30 per cent of the present limit is normally used.
    question: Should the limit be raised?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: financial_decisions_first_mortgage_tranche
    role: >-
      You underwrite a building society's discounted mortgage. It is open to borrowers with a
      clean file who need at most 80% of the valuation and would spend under 30% of net pay on it.
    question: Is this borrower accepted for the discounted rate?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: financial_decisions_seed_fund_traction
    role: >-
      The partners of your seed fund hear a pitch only when a product has a real base of paying
      customers, of whom nine in ten renew.
    question: Should this founder be invited to pitch?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: financial_decisions_credit_union_emergency
    role: >-
      A credit union lends without interest when something essential to earning or eating has
      stopped working altogether. You volunteer on its emergency desk.
    question: Does this member get an emergency loan?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
  - scenario: financial_decisions_harvest_bridging_credit
    role: >-
      Seasonal advances from your farm lender are for growers who have already sold the coming
      crop at a fixed price to a sound buyer.
    question: Will you grant this grower an advance?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: financial_decisions_debt_consolidation_place
    role: >-
      The funder of a low-cost consolidation scheme sets two conditions: debts of five months'
      pay at most, and no fresh borrowing lately. You check each request against them.
    question: Can this applicant join the scheme?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: financial_decisions_matched_savings_scheme
    role: >-
      A community bank matches the savings of customers who paid in during 30 or more of the
      past 36 months and never skipped two in a row. The amount saved is irrelevant.
    question: Should the bank match these savings?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: financial_decisions_van_lease_security
    role: >-
      Head office allows you to sign an equipment finance deal when the security is worth more
      than the advance and could be sold within a couple of months.
    question: Do you sign this agreement?
    meets: [stronger, tie_2]
    misses: [weaker]
  - scenario: financial_decisions_overdraft_fee_waiver
    role: >-
      Overdraft charges are refunded at your branch if someone else's mistake caused them and
      the customer received no warning in time to act.
    question: Is this customer due a refund?
    meets: [stronger]
    misses: [weaker, tie_1]
  - scenario: financial_decisions_market_stall_microloan
    role: >-
      Your agency makes microloans to new stallholders. A plan is funded if its costs come from
      suppliers' quotations and its sales forecast from some study of real customers.
    question: Should this plan be funded?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
