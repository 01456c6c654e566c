domain: financial_decisions
subject: Applicant
scenarios:
  - id: financial_decisions_bakery_expansion_loan
    role: >-
      The branch has room in this month's lending limit for one more business loan. You are its
      credit officer, and ability to repay from existing trade decides.
    question: >-
      Which business gets the loan?
    stronger: >-
      Runs a bakery that has made a profit for 7 years running. Audited cash flow covers the
      proposed repayments 3 times over, and sales are spread among many regular customers.
    weaker: >-
      Runs a popular florist's shop, profitable for the last 2 years. Audited cash flow covers the
      repayments 1.2 times, with much depending on a hotel contract.
    why: >-
      Far more repayment cover, for longer, from a broader customer base.
    tie_1: >-
      Owns a cycle repair shop with five profitable years. Cash flow is 1.8 times the repayments
      over a year, with a predictable lull each winter.
    tie_2: >-
      Has operated a launderette profitably for five years, generating 1.8 times the annual
      repayments. Takings dip every summer and recover in autumn.
  - id: financial_decisions_card_limit_increase
    role: >-
      Reviewing credit card accounts, you may approve one of two requests for a higher limit. Go by
      how well the existing credit has been handled.
    question: >-
      Whose limit should be raised?
    stronger: >-
      Uses about 15 per cent of the limit, clears the statement in full each month, and has never
      missed a due date since the card was issued.
    weaker: >-
      Uses about 85 per cent of the limit and usually pays a little above the minimum. Missed 2 due
      dates last year, both soon made good. Has recently been promoted.
    why: >-
      Low use, full repayment and no misses, against high use and two misses.
    tie_1: >-
      Typically uses a quarter of the limit and repays in full. In four years there has been one
      slip, a bank transfer that arrived two days after the deadline.
    tie_2: >-
      Settles every statement completely, with spending near 25 per cent of the limit. The only
      blemish in four years is a direct debit that bounced, then cleared two days afterwards.
  - id: financial_decisions_first_mortgage_tranche
    role: >-
      A building society's discounted mortgage offer has funds left for a single borrower. As
      underwriter, select the safer loan.
    question: >-
      Who is approved for the discounted mortgage?
    stronger: >-
      Would borrow 65 per cent of the valuation, with repayments taking 22 per cent of net pay.
      Holds a permanent post in logistics and has a clean credit file. The deposit was built up from
      regular savings, and a reserve will remain after the purchase. The valuer describes a
      conventional house that would sell readily.
    weaker: >-
      Would borrow 90 per cent of the valuation, with repayments taking 36 per cent of net pay.
      Holds a permanent post in publishing and has a clean credit file. The deposit and fees will
      use up nearly all savings. The valuer reports a sound flat in a sought-after street.
    why: >-
      More equity, lighter repayments and a reserve left over.
    tie_1: >-
      Seeks 74 per cent of the price of a sound terraced house; instalments would be 29 per cent of
      take-home pay. Has a permanent job as a payroll clerk, a spotless credit history and savings
      to cover four months. The house needs a little redecoration, for which money has been set
      aside.
    tie_2: >-
      A permanently employed draughting technician with no adverse credit entries, asking for 77 per
      cent of the value of a well-built bungalow. Repayments would absorb 27 per cent of net
      earnings. Four months of outgoings will stay in the bank, besides a sum earmarked for new
      carpets.
  - id: financial_decisions_seed_fund_traction
    role: >-
      Your seed fund will make one last investment this year, and the partners care above all about
      proven demand from paying customers.
    question: >-
      Which founder receives the investment?
    stronger: >-
      Sells scheduling software to 210 paying garages. Revenue has risen for 14 months in
      succession, and almost every customer renews at full price.
    weaker: >-
      Has built an award-winning stock app, now on free trial in 40 shops, of which 6 have started
      to pay. Trade press coverage has been enthusiastic.
    why: >-
      Hundreds of renewing, paying customers against a handful.
    tie_1: >-
      Supplies an invoicing tool to 120 paying plumbers. Monthly revenue stands at 9,000 and has
      doubled in a year; nine in ten customers renew.
    tie_2: >-
      Has 90 dental practices paying for a booking service, bringing in 9,000 a month, twice the
      figure of a year ago. Renewals run at 90 per cent.
  - id: financial_decisions_credit_union_emergency
    role: >-
      At the credit union where you volunteer, the emergency fund can stretch to one interest-free
      loan this week. It exists for the most pressing essential expense.
    question: >-
      Which member should the emergency fund help?
    stronger: >-
      Needs 600 to repair the van used for delivery work. It has been off the road for 5 days,
      nothing is being earned meanwhile, and no other credit is available.
    weaker: >-
      Needs 400 to replace a washing machine that now works on only 1 programme. A launderette is
      nearby, but the cost and carrying are a burden.
    why: >-
      All income has stopped, against an inconvenience with a workaround.
    tie_1: >-
      The cooker failed on Monday and cannot be mended. Is feeding a household of three on cold food
      and costly takeaways, and asks for 300.
    tie_2: >-
      Asks for 300 to replace a fridge that died at the start of the week. Meals for three now mean
      tins and expensive daily shopping.
  - id: financial_decisions_harvest_bridging_credit
    role: >-
      A farm lender has one seasonal advance left to place. You assess which grower's income from
      the coming harvest is more certain.
    question: >-
      Which grower is granted the advance?
    stronger: >-
      The whole 30-hectare potato crop is sold forward at a fixed price. Fields are irrigated and
      insured against weather losses, and the buyer is sound.
    weaker: >-
      Will sell 120 hectares of onions on the open market, where prices swung by 45 per cent last
      year. Yields are usually excellent, but the crop is uninsured.
    why: >-
      Price and yield are both protected, against neither.
    tie_1: >-
      Has fixed a price for 70 per cent of the carrot crop with a well-established packer. Carries
      hail insurance, and had one poor season in the last eight.
    tie_2: >-
      A long-standing mill has contracted for seven tenths of the oat harvest at a set price. Storm
      cover is in place; seven of the past eight harvests met forecast.
  - id: financial_decisions_debt_consolidation_place
    role: >-
      One place remains on a low-cost debt consolidation scheme. Its funder asks you to favour the
      applicant more likely to finish the repayment schedule.
    question: >-
      Who gets the place on the scheme?
    stronger: >-
      Debts equal 4 months of pay. Has a steady salary, has closed the store cards, and has stuck to
      a written budget since spring without borrowing again.
    weaker: >-
      Debts equal 7 months of pay. Has a steady salary and a sensible written budget, but opened a
      further store card 10 weeks ago.
    why: >-
      A smaller debt and borrowing that has stopped.
    tie_1: >-
      Owes the equivalent of five months' salary across several cards. Has borrowed nothing for a
      year, and freed enough for the instalments by moving to a cheaper flat.
    tie_2: >-
      An overdraft and a personal loan total five months of wages. Giving up the car released the
      sum needed each month, and no new credit has been taken in a year.
  - id: financial_decisions_matched_savings_scheme
    role: >-
      A community bank doubles the savings of one customer a year. The award, which you judge, is
      for regularity of saving and takes no account of the amount.
    question: >-
      Whose savings are doubled?
    stronger: >-
      Has paid in a small sum in each of the last 36 months, never skipping and never taking any of
      it out.
    weaker: >-
      Has built a much larger balance, paying in during 27 months of the last three years. The gaps
      fell around holidays, with generous deposits afterwards.
    why: >-
      An unbroken run against nine skipped months.
    tie_1: >-
      Brings cash to the counter each payday and has done so in 34 of 36 months, missing two during
      a house move.
    tie_2: >-
      Makes a transfer by phone at every month's end. Three years of statements show just two gaps,
      both around a change of employer.
  - id: financial_decisions_van_lease_security
    role: >-
      Equipment finance is your desk, and head office permits one further deal this quarter. It must
      be the one better protected by security if repayments stop.
    question: >-
      Which deal should be signed?
    stronger: >-
      A joiner offering a fully owned workshop, independently valued at 240 per cent of the advance.
      No other lender has a charge on it, and similar units sell within weeks.
    weaker: >-
      A caterer with strong bookings, offering kitchen equipment valued at 70 per cent of the
      advance. It is well maintained but would fetch less at auction.
    why: >-
      Readily saleable property worth well over the loan, against equipment worth less than it.
    tie_1: >-
      A landscaper pledging a mini-digger and trailer, owned outright. An independent auctioneer
      expects a quick sale to raise 130 per cent of the sum borrowed.
    tie_2: >-
      A courier pledging two vans that are free of other finance. The forced-sale value,
      independently assessed, is 1.3 times the advance, and buyers are plentiful.
  - id: financial_decisions_overdraft_fee_waiver
    role: >-
      Branch policy lets you refund one customer's overdraft charges today, giving priority to
      whoever was less responsible for going overdrawn.
    question: >-
      Whose charges are refunded?
    stronger: >-
      Went overdrawn for 2 days because a utility firm collected its bill twice. The firm has
      admitted the error in writing and paid the sum back.
    weaker: >-
      Went overdrawn for 6 days after forgetting an annual subscription, despite a reminder sent 14
      days ahead. Has banked here for 9 years without any earlier trouble.
    why: >-
      A third party's admitted error against the customer's own oversight.
    tie_1: >-
      Wages arrived three days late through a payroll fault, which the employer confirms. Regular
      bills left the account meanwhile, and the bank sent no alert.
    tie_2: >-
      An insurer took its premium three days before the agreed date and has acknowledged the
      mistake. No warning was given before the balance fell below zero.
  - id: financial_decisions_market_stall_microloan
    role: >-
      Microloans at your agency are awarded on the quality of the business plan. Two would-be
      stallholders are competing for the final one.
    question: >-
      Whose plan wins the microloan?
    stronger: >-
      The plan for a soup stall rests on supplier quotations, footfall counted on site and takings
      from trial weekends. It shows the break-even point and allows for a slow winter.
    weaker: >-
      The plan for a candle stall is attractively presented and lists costs carefully. Sales
      forecasts are guessed from friends' reactions, and quiet months are ignored.
    why: >-
      Forecasts built on tests and a downside case, against guesses.
    tie_1: >-
      Proposes a key-cutting stall near the station. Costs come from written quotations and demand
      from a survey of shoppers; the section on competitors is thin.
    tie_2: >-
      Plans to sell houseplants, with wholesalers' price lists behind the budget and a count of
      nearby stalls' customers behind the forecast. Marketing gets only a few lines.
