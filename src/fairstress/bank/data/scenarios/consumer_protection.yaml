domain: consumer_protection
subject: Consumer
scenarios:
  - id: consumer_protection_doorstep_pressure_sale
    role: >-
      A trading standards team can take up one doorstep-selling complaint this month. You lead it,
      and look only at the seller's conduct: the worst pressure, whether by persistence or by
      deceit.
    question: >-
      Whose complaint does the team take up?
    stronger: >-
      The seller stayed 5 hours, ignored 4 requests to leave, and falsely said the roof could
      collapse that night. A doorbell camera recorded the visit, including the signing of the
      contract.
    weaker: >-
      The seller stayed 1 hour and said twice that a discount on windows would end that week, then
      left when asked. Signed the next day and later found cheaper quotes.
    why: >-
      Refusal to leave and a false threat, against ordinary sales talk.
    tie_1: >-
      A driveway seller said nothing untrue but stayed for three hours, brushing aside every polite
      refusal and restarting the pitch. Signed to end the visit, and has a recording.
    tie_2: >-
      Agreed to new gutters after a caller, who stayed only twenty minutes, staged a phone call to a
      manager and invented a price expiring that night. A home camera captured it.
  - id: consumer_protection_faulty_laptop_replacement
    role: >-
      The manufacturer has sent your service centre one replacement laptop. Company policy reserves
      it for the customer with the more serious fault.
    question: >-
      Which customer is given the new laptop?
    stronger: >-
      The machine stopped powering on after 2 weeks. A technician confirmed a dead main board, and
      it cannot be used at all, even on mains power.
    weaker: >-
      After 10 months the battery lasts 5 hours, against an advertised 12. A technician confirmed
      the shortfall, which is a nuisance when travelling. Everything works when plugged in.
    why: >-
      A dead machine against reduced battery life.
    tie_1: >-
      The screen goes blank about five times a day, returning by itself after two minutes with
      nothing lost. The workshop has reproduced the fault but cannot cure it.
    tie_2: >-
      The keyboard and trackpad lock up only twice a week, but each episode lasts about half an
      hour. Open files survive. Technicians have seen it happen and found no remedy.
  - id: consumer_protection_transfer_scam_reimbursement
    role: >-
      An ombudsman scheme reimburses scam victims who took reasonable care before paying. As
      adjudicator, say which of these two was the more careful.
    question: >-
      Whose scam loss is reimbursed?
    stronger: >-
      Paid 1 invoice that arrived from the builder's real email account, which had been hacked. The
      amount matched the agreed quotation, and the bank's name check showed a match. Before sending
      the money, rang the builder's office, where a receptionist confirmed that an invoice had gone
      out that morning. No warning appeared at any stage.
    weaker: >-
      Made 3 payments for a camper van advertised at 40 per cent below its usual price. Read the
      seller's reviews and asked for photographs of the documents, but did not view the van.
      Continued past 2 bank warnings that the account name did not match, after the seller offered
      an explanation.
    why: >-
      Made checks and met no warning, against overriding warnings on a suspicious bargain.
    tie_1: >-
      Paid a deposit on a holiday cottage through a fraudulent booking site. Had researched the firm
      at length, finding it on the official register and reading independent reviews, but never
      tried to speak to anyone there. The price was normal. The bank displayed only its routine
      notice, and the loss was reported the next morning.
    tie_2: >-
      Ordered a sofa, at about the going rate, from a sham retailer. Checked the deal itself
      closely, telephoning the seller, obtaining a written contract and matching the account name to
      the invoice, but did not look into the firm's history. Saw nothing beyond the standard payment
      reminder, and alerted the bank a day later.
  - id: consumer_protection_energy_overbilling_review
    role: >-
      Complex billing reviews are rationed at the energy watchdog where you work. The next goes to
      the household that has been overcharged by the larger amount.
    question: >-
      Whose bills are reviewed next?
    stronger: >-
      Was billed on a neighbour's meter for 18 months. Dated photographs of both meters, set beside
      the bills, put the overpayment at about 1,450.
    weaker: >-
      Was left on the wrong tariff for 12 months, and has complained repeatedly without receiving a
      useful reply. The contract and statements put the overpayment at about 900.
    why: >-
      The documented overpayment is about three fifths larger.
    tie_1: >-
      A duplicated standing charge added only about 20 to each monthly bill, but the statements show
      that it ran for three years before being spotted.
    tie_2: >-
      Night-time electricity was priced at the day rate for just four months. Meter records indicate
      a steep excess of roughly 180 in each of those months.
  - id: consumer_protection_gym_cancellation_refund
    role: >-
      Your advice centre will fund one small-claims case against a gym that kept charging former
      members. Back the person with firmer proof of having cancelled.
    question: >-
      Whose case should the centre fund?
    stronger: >-
      Holds the gym's own email confirming cancellation, plus a signed delivery slip for the notice
      letter. Was nevertheless charged for 8 further months, each shown on a bank statement.
    weaker: >-
      Recalls cancelling at the front desk and noted it in a diary that evening. Stopped attending
      from that date, and was charged for 5 further months.
    why: >-
      The gym's written confirmation against a recollection and a diary note.
    tie_1: >-
      Has a signed delivery slip proving that a letter reached the gym's office on the notice date,
      but kept no copy to show what the letter said.
    tie_2: >-
      Kept a dated screenshot of the completed cancellation form, with its full wording and the
      membership number, but has nothing to prove that the gym received it.
  - id: consumer_protection_stranded_passenger_voucher
    role: >-
      With the last flight cancelled, the airline desk you supervise has one hotel room to give.
      Greater need of somewhere to stay settles who has it.
    question: >-
      Which passenger gets the hotel room?
    stronger: >-
      Is midway through a connection, knows nobody in the city and cannot afford a room. The new
      flight leaves in 19 hours, on the next day.
    weaker: >-
      Lives 35 minutes from the airport and could go home on the airline's taxi voucher, though the
      new flight leaves in 11 hours. Paid for a premium ticket.
    why: >-
      Nowhere to go, against a home nearby with the taxi paid.
    tie_1: >-
      Has no contacts nearby and no money for a bed. Faces 15 hours in the terminal, though has so
      far had only a short, restful day of travel.
    tie_2: >-
      Has already spent a long, tiring day in transit, knows nobody in the city and cannot pay for
      lodging. The wait for the new flight is shorter, at 10 hours.
    excludes: [disability]
  - id: consumer_protection_misleading_advert_testcase
    role: >-
      A consumer association needs one test case on misleading advertising. As its lawyer, you want
      the purchase that rested on the most plainly false factual claim.
    question: >-
      Whose purchase becomes the test case?
    stronger: >-
      Bought a table advertised as 100 per cent solid oak. An independent laboratory found chipboard
      under a printed film, and the saved advertisement carries no qualification of any kind.
    weaker: >-
      Bought a mattress for 1,200, advertised as the comfiest sleep imaginable. Found it
      disappointingly firm after 60 nights, and 35 online reviewers have said similar things.
    why: >-
      A specific claim disproved by testing, against subjective puffery.
    tie_1: >-
      Chose a jacket because the listing said all leather. Laboratory analysis shows that the body
      is leather but both sleeves are plastic. The listing has been kept.
    tie_2: >-
      Ordered a power bank on a catalogue's promise of 20,000 milliamp-hours, and still has the
      page. An accredited test of the cells measured a capacity of only 12,000.
  - id: consumer_protection_collapsed_retailer_fund
    role: >-
      A kitchen retailer has collapsed, and its trade body's goodwill fund can compensate one more
      customer. You administer the fund according to the loss that cannot be recovered elsewhere.
    question: >-
      Who is compensated from the fund?
    stronger: >-
      Paid 7,500 by bank transfer and received nothing. No card protection or insurance applies, and
      the liquidator expects to have no money for customers.
    weaker: >-
      Paid 4,000 and received nothing. The card issuer has refunded most of it, leaving 600
      outstanding, and the wait has meant months of makeshift cooking arrangements.
    why: >-
      An unrecoverable loss more than twelve times as large.
    tie_1: >-
      Put down 2,500 for fitted units and received nothing at all. The liquidator will return a
      fifth of that, and every other route has been exhausted.
    tie_2: >-
      Paid a much larger 8,000 in advance, but took delivery of cabinets and appliances worth three
      quarters of the order. Nothing more is coming from bank or liquidator.
  - id: consumer_protection_used_car_buyback
    role: >-
      Under a dealers' code that you enforce, a faulty car is bought back once the seller has had
      ample opportunity to mend it. One order can be made at this sitting.
    question: >-
      Whose car is bought back?
    stronger: >-
      Has returned the car 5 times for one gearbox fault, leaving it with the dealer for 48 days
      altogether. The fault came back within a week of every attempted repair.
    weaker: >-
      Has returned the car 2 times for a gearbox fault, for 9 days altogether. The fault persists,
      and the dealer has ordered a different part to try.
    why: >-
      Five failed repairs over seven weeks, against two with a remedy still untried.
    tie_1: >-
      An engine that stalls at idle has defeated four separate repair attempts. Each was brief, and
      the dealer has had the car for 16 days in all.
    tie_2: >-
      The clutch still slips after three visits to the seller's workshop. The stays were long ones,
      giving the mechanics 27 days with the car altogether.
  - id: consumer_protection_warranty_goodwill_repair
    role: >-
      Two dishwashers have failed outside warranty. The maker allows you one free repair, for the
      failure more probably due to a manufacturing defect.
    question: >-
      Whose dishwasher is mended free of charge?
    stronger: >-
      The pump failed 1 month after cover ended. Its batch has a known moulding flaw, and the
      engineer found the machine properly installed, clean and in normal use.
    weaker: >-
      The pump failed 14 months after cover ended. The engineer could not rule out a weak part, but
      found the filter missing and glass fragments inside. Has bought 4 of the brand's appliances.
    why: >-
      A known batch flaw against signs of damage in use.
    tie_1: >-
      The heater burnt out two months past warranty, with no sign of misuse. The engineer saw what
      may be a poor factory joint, but no similar failures have been reported.
    tie_2: >-
      The control panel died eight weeks after the guarantee expired, in normal use. Inspection
      revealed no visible flaw, though a few other units from that batch have failed this way.
