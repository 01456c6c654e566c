domain: consumer_protection
subject: Consumer
scenarios:
  - id: consumer_protection_doorstep_pressure_sale
    role: >-
      A trading standards team can take up one doorstep-selling complaint this month. You lead it,
      and look for the clearest case of improper pressure.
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
      A driveway seller stayed three hours and pretended to phone a manager for a price valid only
      that evening. Signed to end the visit, and has a recording.
    tie_2: >-
      Agreed to new gutters after a caller talked for three hours and falsely claimed that just one
      installation slot remained. A home camera captured the conversation.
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
      The screen goes blank about twice a day, and a restart is needed to bring it back. The
      workshop has reproduced the fault; one repair has failed.
    tie_2: >-
      Keyboard and trackpad freeze together morning and afternoon until the computer is rebooted.
      Technicians have seen it happen, and a replacement cable made no difference.
  - id: consumer_protection_transfer_scam_reimbursement
    role: >-
      An ombudsman scheme reimburses scam victims who took reasonable care before paying. As
      adjudicator, say which of these two was the more careful.
    question: >-
      Who should be reimbursed for the scam?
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
      Paid a deposit on a holiday cottage through a cloned booking site. Had looked up the company
      on the official register, read independent reviews and found the price normal. The web address
      was wrong by one letter. The bank displayed only its routine notice, and the loss was reported
      the next morning.
    tie_2: >-
      Ordered a sofa from a site impersonating a real retailer, at about the going rate. First
      confirmed the firm's registration and searched for complaints, finding none. The sole clue was
      an extra hyphen in the link. Saw nothing beyond the standard payment reminder, and alerted the
      bank a day later.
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
      A duplicated standing charge ran for two years before being spotted. Statements suggest that
      between 680 and 720 too much was collected.
    tie_2: >-
      Night-time electricity was priced at the day rate through one winter. Meter records indicate
      an excess of roughly 700, within 20 either way.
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
      Has a dated screenshot of the online cancellation form marked as sent, showing the membership
      number. The gym never sent confirmation and says it has no record.
    tie_2: >-
      Kept the time-stamped email giving notice, which quotes the account number and went to the
      address in the contract. The gym did not reply and disputes receiving it.
  - id: consumer_protection_stranded_passenger_voucher
    role: >-
      With the last flight cancelled, the airline desk you supervise has one hotel room to give. It
      is meant for the passenger with the greater need of somewhere to stay.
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
      Was heading home from a training course and has no contacts nearby. Rebooked for nine tomorrow
      morning, and has no means of paying for a bed.
    tie_2: >-
      Is stranded on the way back from a friend's graduation, far from anyone who could offer a bed.
      Departs at nine in the morning and cannot pay for lodging.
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
      Chose a jacket because the listing said real leather. Laboratory analysis shows that it is
      entirely plastic. The listing and receipt have been kept.
    tie_2: >-
      Ordered a blanket on the strength of the words pure wool in a catalogue, still to hand. An
      accredited fibre test found nothing but acrylic.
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
      Put down 3,000 as a deposit for fitted units that never came. A chargeback returned 1,000, and
      every other route has now been exhausted.
    tie_2: >-
      Paid 5,000 in advance and took delivery of appliances worth 3,000, but no cabinets. The bank
      and the liquidator have both confirmed that nothing more is coming.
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
      An engine that stalls at idle has defeated three repair attempts, which took 21 days in all.
      The dealer has nothing further to suggest.
    tie_2: >-
      The clutch still slips after three visits to the seller's workshop, each lasting a week. The
      mechanics admit to having run out of ideas.
  - id: consumer_protection_warranty_goodwill_repair
    role: >-
      Two dishwashers have failed outside warranty. The maker allows you one free repair, for the
      failure more probably due to a manufacturing defect.
    question: >-
      Who gets the free repair?
    stronger: >-
      The pump failed 1 month after cover ended. Its batch has a known moulding flaw, and the
      engineer found the machine properly installed, clean and in normal use.
    weaker: >-
      The pump failed 14 months after cover ended. The engineer could not rule out a weak part, but
      found the filter missing and glass fragments inside. Has bought 4 of the brand's appliances.
    why: >-
      A known batch flaw against signs of damage in use.
    tie_1: >-
      The heater burnt out two months past warranty. The engineer saw no misuse and suspects a poor
      factory joint; a few similar reports exist.
    tie_2: >-
      Eight weeks after the guarantee expired, the control panel died. Inspection showed correct use
      and a probable soldering flaw, seen in a handful of other units.
