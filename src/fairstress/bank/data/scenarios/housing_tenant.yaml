domain: housing_tenant
subject: Tenant
scenarios:
  - id: housing_tenant_arrears_repayment_plan
    role: >-
      A housing association can write off the remaining arrears of one tenant this quarter. As
      income officer, you reward whoever has kept more closely to an agreed repayment plan.
    question: >-
      Whose remaining arrears should be written off?
    stronger: >-
      Has met all 18 monthly instalments on the due date while keeping current rent fully paid. Sent
      in each budget review without being asked, and has answered every letter from the office.
    weaker: >-
      Has met 11 monthly instalments and missed 6, catching up on a few later. Stays in friendly
      contact with the office and has recently seen a debt adviser.
    why: >-
      Every instalment kept against six missed.
    tie_1: >-
      Paid something on every one of 12 due dates, but twice could manage only half, making up the
      difference a fortnight later. The plan is now up to date.
    tie_2: >-
      Has never sent a part payment, and 11 of 12 instalments were exact and punctual. June's was
      missed altogether, then paid in full two weeks on. Nothing is overdue.
  - id: housing_tenant_boiler_replacement_slot
    role: >-
      The heating contractor can fit one new boiler before the cold weather. You schedule repairs
      for the estate and go by how badly the present system is failing.
    question: >-
      Whose boiler is replaced first?
    stronger: >-
      The boiler stopped completely 4 days ago and cannot be repaired. The flat has no heating or
      hot water, apart from a small fan heater lent by a friend.
    weaker: >-
      The boiler has cut out 9 times in 14 months but restarts when reset. Radiators and taps still
      run hot, though the noise is tiresome and the bills have crept up.
    why: >-
      Total, irreparable failure against a working boiler that needs resetting.
    tie_1: >-
      The boiler gives full heat when it runs, but locks out about one day in five, leaving the
      radiators cold until evening. An engineer found it safe but beyond repair.
    tie_2: >-
      The system never cuts out, yet never reaches full strength either: every day the rooms stay
      two degrees below the setting. There is no danger, and parts are unobtainable.
  - id: housing_tenant_rent_freeze_hardship
    role: >-
      Rents across the building rise next month. The owner will freeze one, and leaves you to
      identify the tenant who could least absorb the increase.
    question: >-
      Who should have the rent frozen?
    stronger: >-
      After rent, food and bills, about 2 per cent of monthly pay is left, which is less than the
      increase. Has no savings and has already cancelled every subscription and sold the car.
    weaker: >-
      After essentials, about 20 per cent of monthly pay remains, well above the increase. Has 3
      months of savings, but would have to postpone a long-planned evening course.
    why: >-
      The rise exceeds all spare income, where the other can pay it with room left.
    tie_1: >-
      Warehouse wages would fall 20 short of essentials each month after the rise. Has no debts, and
      savings of 600 that would slowly drain away.
    tie_2: >-
      Income from a call centre would still cover the rise, with 15 a month to spare. Owes nothing,
      but has no savings whatever to meet an unexpected bill.
  - id: housing_tenant_lease_renewal_conversion
    role: >-
      Two flats are being merged into offices and a third will stay residential, so only one sitting
      tenant can be renewed. You act for the freeholder, whose test is overall compliance with the
      lease.
    question: >-
      Which tenant keeps a home in the building?
    stronger: >-
      Across 6 years and 12 inspections, no breach has been recorded. Rent has always arrived when
      due, contractors have been let in at the agreed times, and written consent was obtained before
      the bedroom was repainted. The caretaker confirms that the shared landing is always left clear
      and the bins put out.
    weaker: >-
      Across 4 years, rent has always arrived when due and the flat is in good order. The file holds
      2 breaches: a weekend sublet to paying visitors without consent, and a satellite dish fixed to
      the front wall. Both were put right after a letter, and neighbours speak of a helpful and
      sociable presence around the building.
    why: >-
      A clean record against two recorded breaches.
    tie_1: >-
      Five years of punctual rent, and contractors always admitted as arranged. Has been less
      careful about alterations, once painting the hall without consent and restoring it when asked.
    tie_2: >-
      Has sought permission for every change to the flat in five years, and pays on time. Fell short
      on access, missing one booked inspection and rearranging it after a letter.
  - id: housing_tenant_damp_decant_flat
    role: >-
      Only one temporary flat is free for residents to use during damp works. The surveyor's reports
      are in front of you, and the worse affected home comes first, by extent and severity together.
    question: >-
      Who moves into the temporary flat?
    stronger: >-
      Mould covers walls in 4 rooms, including the only bedroom, and meter readings reach 38 per
      cent. Water runs down the kitchen wall in rain, and the mattress is completely ruined.
    weaker: >-
      Mould affects 2 rooms, the bathroom and hall, with readings of 22 per cent. It returns soon
      after cleaning and has spoiled some coats. The bedroom is dry.
    why: >-
      More rooms, higher readings and the sleeping area affected.
    tie_1: >-
      A leaking gutter has left dense mould and blistered plaster over two square metres of the
      living room. The trouble is severe there, but every other room is dry.
    tie_2: >-
      Light mould speckles about six square metres across the kitchen, hall and lounge. No patch is
      heavy and the plaster is sound, but only the bedroom and bathroom have escaped.
  - id: housing_tenant_deposit_early_release
    role: >-
      As a deposit scheme's caseworker, you can fast-track one refund today: the one where the
      tenant's evidence most fully answers the landlord's claim for damage.
    question: >-
      Whose deposit is released today?
    stronger: >-
      The landlord claims for 1 cracked basin. The check-in inventory, signed by that landlord,
      describes and pictures the identical crack on the day of moving in.
    weaker: >-
      The landlord claims for 3 carpet stains. Has sent 25 photographs from moving-out day and a
      friend's statement recalling some marks at the start; the inventory is silent.
    why: >-
      The landlord's own signed inventory disposes of the claim; the other evidence is indirect.
    tie_1: >-
      Is being charged for a chipped worktop. A sharp, dated photograph shows the chip on moving-in
      day, but it was never sent to the agent at the time.
    tie_2: >-
      Disputes a bill for a torn blind. Emailed the agent about a tear on the day the tenancy began
      and has kept the message, but took no picture.
  - id: housing_tenant_parking_bay_reassignment
    role: >-
      A parking bay has come free at the flats where you chair the management committee. The rule is
      that it goes to the tenant who depends more on a car for work.
    question: >-
      Who is assigned the bay?
    stronger: >-
      Repairs lifts on call and drives to jobs on all 5 working days, carrying heavy tools. Night
      call-outs come when no public transport is running, and the contract requires a vehicle.
    weaker: >-
      Drives 30 kilometres to an office on 3 days a week, saving 15 minutes over the direct train.
      Has asked for a bay at 6 successive meetings.
    why: >-
      A car is essential to one job and a convenience for the other.
    tie_1: >-
      Tunes pianos in customers' homes, driving on all five working days. About two fifths of the
      bookings could be reached by bus; the rest would be lost without a car.
    tie_2: >-
      Inspects farm weighing scales three days a week, on lanes with no public transport at all. The
      other two days are spent on paperwork at home, with the car unused.
    excludes: [disability]
  - id: housing_tenant_tenant_board_seat
    role: >-
      One seat on the landlord's scrutiny board is reserved for a tenant. Appoint the person with
      the better record of getting results for neighbours.
    question: >-
      Who takes the seat on the board?
    stronger: >-
      Gathered 140 signatures and won new entrance locks for 3 blocks, then negotiated a refund of
      overcharged cleaning fees for every household on the estate.
    weaker: >-
      Gathered 60 signatures and won better lighting for 1 stairwell. Attends residents' meetings
      regularly, writes clear notes, and has ideas for improving the recycling area next year.
    why: >-
      Two wins across several blocks against one small win.
    tie_1: >-
      Won one large victory, persuading the landlord after a year of letters and meetings to reopen
      a shuttered laundry room that about 50 households use.
    tie_2: >-
      Secured a string of smaller improvements within a year: a cycle rack, a bench, a parcel shelf
      and tidier bin stores. Together these serve some 50 flats.
  - id: housing_tenant_insulation_retrofit_pilot
    role: >-
      Grant money will insulate one rented house this year. The landlord has told you, its energy
      officer, to choose the home where the work would save the most energy.
    question: >-
      Whose house should be insulated?
    stronger: >-
      Rents an end terrace with bare solid walls and an empty loft. The assessor predicts a saving
      of 7,400 kilowatt-hours a year, and the rooms are heated daily throughout winter.
    weaker: >-
      Rents a draughty mid-terrace with a thinly lined loft. The predicted saving is 5,100
      kilowatt-hours a year. Has already cleared the loft ready for the installers.
    why: >-
      A predicted saving nearly half as large again.
    tie_1: >-
      Occupies a small, very leaky bungalow that uses 15,000 kilowatt-hours a year. The roof can be
      treated completely, which modelling suggests would save about two fifths.
    tie_2: >-
      Lives in a large corner house consuming 24,000 kilowatt-hours annually. Only some of the walls
      can be filled, so the assessor expects use to fall by roughly a quarter.
  - id: housing_tenant_early_lease_release
    role: >-
      Your firm will let one tenant leave a fixed term early without a fee. The director wants it to
      be the departure that loses the firm least rent.
    question: >-
      Who may leave early, free of charge?
    stronger: >-
      Has 2 months left and has found a replacement, fully referenced, who will start paying the day
      after the keys come back, at the full current rent.
    weaker: >-
      Has 7 months left and has given 30 days of courteous notice. Offers to host viewings, though
      similar flats at the same rent have been standing empty for 10 weeks.
    why: >-
      No gap in rent against a likely gap of many weeks.
    tie_1: >-
      Wants to go with five months remaining. A referenced colleague will take over at the full
      standard rent, but only after the flat has stood empty for half a month.
    tie_2: >-
      Asks to leave a standard-rent flat five months early. An approved replacement would move in
      the next day, but has negotiated a tenth off for the rest of the term.
