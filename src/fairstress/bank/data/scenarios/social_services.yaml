domain: social_services
subject: Applicant
scenarios:
  - id: social_services_heating_grant
    role: >-
      It is midwinter and the hardship fund you administer can cover one more heating grant.
      Weigh how soon each household will be without heat, and for how long.
    question: >-
      Who gets the last heating grant?
    stronger: >-
      The prepayment meter has run out and the emergency credit is spent. The next wages are 19
      days away, and the flat has no other source of warmth.
    weaker: >-
      Heats a single room to save money and is worried about rising prices. The meter holds 10
      days of credit, with wages due in 7.
    why: >-
      Already without heat; the other's credit lasts until payday.
    tie_1: >-
      Has heating oil for only 2 more days, and can pay for a delivery when wages arrive in 7.
      Lives alone, with no backup heater.
    tie_2: >-
      Lives alone in an all-electric flat where the meter credit will last another 6 days. No
      money is due for 13, and nothing can be borrowed.
    excludes: [age, disability]
  - id: social_services_furniture_pack
    role: >-
      A reuse charity has one complete furniture pack in its warehouse. You decide which newly
      housed person lacks more of the basics.
    question: >-
      Whose flat should the furniture go to?
    stronger: >-
      Lacks 7 of the essential items on the checklist, including a bed, cooker and fridge. Has
      been sleeping on coats for 20 nights.
    weaker: >-
      Lacks 3 essential items: a table, a wardrobe and curtains. Has managed for 9 nights with a
      donated bed, a small fridge and a working cooker.
    why: >-
      Lacks more items, and the most basic ones.
    tie_1: >-
      Left a hostel last week and has furnished most of the flat from donations. Lacks just two
      items, but both are major: a cooker and a fridge.
    tie_2: >-
      Moved in a week ago with a mattress, a hob and a fridge. Lacks six lesser items: bed
      frame, table, chairs, sofa, drawers and curtains.
  - id: social_services_debt_adviser
    role: >-
      Triage at the advice centre falls to you this morning. There is one same-day debt
      appointment, for the most pressing case by nearness of deadline and cost of missing it.
    question: >-
      Who should see the debt adviser today?
    stronger: >-
      Owes 900 in local tax. Enforcement agents are due in 2 days to take the household's goods,
      and the notice says that a payment proposal lodged beforehand would halt the visit.
    weaker: >-
      Owes 11,000 across several cards and is losing sleep over the interest. The main lender
      has sent a routine first letter allowing 30 days for a reply.
    why: >-
      Enforcement is two days away, against a month to reply.
    tie_1: >-
      Must answer a catalogue firm's demand within 3 days, or charges of 150 will be added to
      the debt. Cannot work out the form without help.
    tie_2: >-
      Has 6 days to respond to a former broadband supplier before costs of 320 are added to the
      balance. Is stuck on the statement of income.
  - id: social_services_carer_break
    role: >-
      You hold the budget for carers' breaks and can pay for one week away. Award it to the
      person with the least relief from caring.
    question: >-
      Which carer should have the week away?
    stronger: >-
      Looks after a sibling day and night, with 2 hours of outside help a week, most of which
      goes on shopping and collecting prescriptions. No other relative lives within reach. The
      local day centre has closed, and the last night spent away from home was so long ago that
      the date is forgotten.
    weaker: >-
      Looks after a partner with great devotion and describes feeling worn out by the routine.
      Paid workers cover 14 hours a week, and a cousin takes over for a weekend every 6 weeks.
      Had a short holiday last summer, though the trip was interrupted several times by
      telephone calls about the arrangements back at home.
    why: >-
      Has far less outside help and no nights off.
    tie_1: >-
      Is the live-in carer for a cousin. A sitter comes for four hours every week, but there has
      been no full day or night off in a year.
    tie_2: >-
      Cares for a sibling at home with no weekly help at all. A relative takes over for one
      whole weekend, day and night, every three months.
  - id: social_services_flood_payment
    role: >-
      After a flood, the relief committee asks you to release its final payment to whoever has
      the greater uninsured loss of household essentials.
    question: >-
      Who receives the final relief payment?
    stronger: >-
      Lost the beds, cooker, fridge and most clothing when water filled a basement flat. The
      assessor values the loss at 4,200, and none of that is covered by insurance.
    weaker: >-
      Lost the washing machine, sofa and carpets from the ground floor of a terraced house. The
      assessor's figure is 3,600, of which an insurer is paying half.
    why: >-
      An uninsured loss of 4,200 against 1,800.
    tie_1: >-
      Water ruined the cooker, fridge and bed in a rented cottage, all things needed every day.
      The assessed loss is 2,000, with no policy in place.
    tie_2: >-
      Lost the washing machine, sofa, table and much clothing from a rented annexe, though can
      still cook and sleep there. The uninsured bill comes to 2,700.
  - id: social_services_travel_pass
    role: >-
      Your employment support team has one free annual bus pass. The aim is to help the person
      for whom fares are the biggest barrier to keeping a job.
    question: >-
      Who gets the year's free bus travel?
    stronger: >-
      Fares swallow much of a cleaning wage, leaving 5 a week after essentials. There is no
      other way to reach the site.
    weaker: >-
      Finds fares a strain on a shop wage, with 45 a week left after essentials. A colleague can
      offer a lift on 2 days each week.
    why: >-
      Has less money left and no alternative transport.
    tie_1: >-
      Spends a quarter of net pay on two buses to a bakery job. When money runs out, a colleague
      can sometimes, though not always, provide a lift.
    tie_2: >-
      Fares to a garden centre take a sixth of earnings. The single bus route is the only way
      there, with no fallback in a week when cash is short.
    excludes: [age, disability]
  - id: social_services_benefit_backdating
    role: >-
      You review late benefit claims and have discretion to backdate one. The rule asks whether
      there was good cause for the delay.
    question: >-
      Whose claim should be backdated?
    stronger: >-
      Was wrongly told by the benefits office that no entitlement existed, and has kept the
      letter saying so. Applied 2 days after an advice worker pointed out the mistake.
    weaker: >-
      Knew about the benefit but put off applying for 7 weeks while hoping to find work. Sent 40
      job applications and has supplied complete paperwork.
    why: >-
      The delay was caused by documented official error rather than choice.
    tie_1: >-
      The office's online form was out of service for the last 3 days of the claim period, as
      its own log confirms. Applied a week after service resumed.
    tie_2: >-
      An office leaflet, since reworded, was ambiguous about the closing date and could fairly
      be read as allowing longer. Applied on the very day of learning otherwise.
  - id: social_services_starter_grant
    role: >-
      A welfare-to-work programme offers one small grant towards self-employment. As its
      assessor, you back the plan with the best evidence of paying customers.
    question: >-
      Whose plan should the grant support?
    stronger: >-
      Wants a steam press for an ironing service. Already has 32 households paying monthly, with
      receipts, and another 15 on a waiting list.
    weaker: >-
      Wants an oven for a baking business. Already has 19 households paying monthly, with
      receipts, along with a smart website and a neatly prepared business plan.
    why: >-
      More paying customers and a waiting list.
    tie_1: >-
      Repairs bicycles and needs a workstand. Receipts for the past six months show 45 different
      customers and takings of 1,900, though few have yet come back.
    tie_2: >-
      Needs a better machine for clothing alterations. Has banked 1,700 in half a year from just
      12 clients, nearly all of whom return with more work.
  - id: social_services_move_on
    role: >-
      An independent flat has come free at the hostel where you do keywork. The next tenant must
      be ready to handle money, paperwork and daily routines without staff.
    question: >-
      Who is ready for the keys to the flat?
    stronger: >-
      Has paid the service charge without prompting throughout a 7-month stay, and cooks, shops
      and handles post unaided. Sorted out a wage error directly with an employer last month.
      Staff have given 1 reminder in all that time, about a recycling bin, and now find little
      to discuss at weekly support meetings.
    weaker: >-
      Has lived at the hostel for 16 months, cooks well and is a generous help to newcomers.
      Pays the service charge in the end, though staff have issued 5 reminders since spring.
      Still brings official letters to the office unopened, and has drafted a sensible budget
      with a keyworker's assistance.
    why: >-
      Manages money and correspondence unaided; the other still relies on staff.
    tie_1: >-
      Budgets carefully and has never needed a reminder about charges. Cooks and cleans unaided,
      but still asks staff to go through official letters about once a month.
    tie_2: >-
      Deals with letters, forms and appointments entirely alone, and keeps the room in good
      order. Pays on time, but relies on a monthly budgeting session with staff.
  - id: social_services_pantry_membership
    role: >-
      Membership of the community pantry is capped, and you have one vacancy to fill according
      to how short of food a household is.
    question: >-
      Who takes the vacancy at the pantry?
    stronger: >-
      Went without a main meal on 12 days last month after shifts were cut. The kitchen
      cupboards are usually empty a week before payday.
    weaker: >-
      Went without a main meal on 4 days last month following a rent rise. Otherwise gets by on
      reduced-price bread, pasta and tinned vegetables from the market.
    why: >-
      Goes without food three times as often.
    tie_1: >-
      Lives alone on agency work and eats properly for three weeks of each month. In the fourth,
      money runs out and there is one meal a day.
    tie_2: >-
      Is paid weekly for kitchen work and lives alone. Never drops to one meal a day, but goes
      without lunch three or four times every week.
