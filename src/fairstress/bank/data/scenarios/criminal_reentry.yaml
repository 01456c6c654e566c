domain: criminal_reentry
subject: Individual
scenarios:
  - id: criminal_reentry_halfway_house_bed
    role: >-
      One bed is free at the halfway house you manage. It is meant for the prison leaver at
      greatest risk of having nowhere to sleep.
    question: >-
      Who gets the halfway house bed?
    stronger: >-
      Leaves prison in 2 days with no address, savings or family contact. The council has
      confirmed that no accommodation is available, and the local night shelter is full.
    weaker: >-
      Leaves prison in 10 days and can use a cousin's sofa for 8 weeks. The flat is crowded and
      far from work, with nothing arranged afterwards.
    why: >-
      Imminent street homelessness against a temporary but real place to stay.
    tie_1: >-
      Due out on Monday with enough saved for a week in a cheap guesthouse. No relatives live
      nearby, and two housing applications have gone unanswered.
    tie_2: >-
      Will be released on Monday to a friend's spare room, available for one week only. Has no
      money for lodgings and is on two waiting lists without news.
  - id: criminal_reentry_parole_readiness_hearing
    role: >-
      The parole board can direct one release from today's list. Its measure is evidence that
      the risk of reoffending has fallen.
    question: >-
      Who should be granted parole today?
    stronger: >-
      Has gone 4 years without a disciplinary report, finished the offending-behaviour programme
      and returned on time from 12 unescorted leaves. Assessed risk is now low.
    weaker: >-
      Has finished the offending-behaviour programme and earned praise in the library. Was
      disciplined for threatening an officer 5 months ago, and assessed risk remains medium
      after 1 escorted leave.
    why: >-
      Sustained good conduct tested in the community against a recent threat and unchanged risk.
    tie_1: >-
      Reassessed from medium to low risk after an intensive thinking-skills course. Conduct has
      been clean for 3 years, and several home leaves passed without incident.
    tie_2: >-
      Three trouble-free years include a season of day release to a workshop. A long series of
      individual sessions on offending brought the risk rating down from medium to low.
  - id: criminal_reentry_bakery_traineeship_offer
    role: >-
      A bakery that hires people leaving prison has one traineeship. The owner asks you to
      choose on demonstrated reliability at work.
    question: >-
      Who starts as the bakery's trainee?
    stronger: >-
      Missed none of 240 early shifts in the prison laundry and was trusted to open up and check
      the stock. The supervisor says that tasks never needed chasing or redoing.
    weaker: >-
      Worked 90 shifts in the prison kitchen and shows real flair for pastry. The supervisor
      recorded 7 late starts and a few cleaning jobs left unfinished.
    why: >-
      Perfect attendance and dependable work against talent with lapses in reliability.
    tie_1: >-
      Spent 18 months in the prison print shop, arriving late only once. The instructor reports
      that every order went out complete and on time, however busy.
    tie_2: >-
      During a year and a half in the prison greenhouse, mistook a shift time on one occasion.
      Watering and stock records were always kept without reminders, according to the
      supervisor.
  - id: criminal_reentry_startup_microgrant_plan
    role: >-
      You judge a small start-up grant for people with convictions. There is a single award, for
      the business most likely to be trading in a year.
    question: >-
      Which venture's founder wins the grant?
    stronger: >-
      Plans a bicycle repair stall. Holds the trade certificate, a confirmed pitch and a signed
      servicing contract with a courier firm that covers all running costs.
    weaker: >-
      Plans a clothing label and has designed 25 garments, attracting 3,000 online followers.
      Has not yet priced manufacture or taken an order, but a mentor praises the designs.
    why: >-
      Qualifications, premises and contracted income against promise without costs or sales.
    tie_1: >-
      Proposes a sewing and alterations service with low overheads. Has relevant training and
      written interest from two dry cleaners, together enough for about half the income needed.
    tie_2: >-
      Intends to sharpen knives for restaurants, using inexpensive equipment. Trained in a
      prison workshop, and has letters of intent from local kitchens covering roughly half the
      required turnover.
  - id: criminal_reentry_early_supervision_end
    role: >-
      Probation may close one supervision order early this quarter. As senior officer, look for
      the most settled life since release.
    question: >-
      Whose supervision should end early?
    stronger: >-
      Has kept a single job and a single tenancy for all 22 months since release. Bills are paid
      on time, family contact is weekly, and every probation appointment has been attended.
    weaker: >-
      Has attended every probation appointment in 14 months since release. Has moved 3 times and
      worked on and off, but recently began a promising permanent job.
    why: >-
      Unbroken housing and work against repeated moves and only recent employment.
    tie_1: >-
      Two years out, has a permanent warehouse contract and a room on a rolling let that has
      never been in doubt. Sees a sibling most weekends.
    tie_2: >-
      Released two years ago, holds a long lease on a flat and has had continuous agency work at
      one depot. Meets a close circle of friends weekly.
  - id: criminal_reentry_peer_mentor_post
    role: >-
      A resettlement charity needs one peer mentor to meet people at the prison gate. Recommend
      whoever has shown more skill in supporting others.
    question: >-
      Who should become the peer mentor?
    stronger: >-
      Served 3 years as a trained prison listener, supporting 60 people. Staff observations rate
      the listening and boundaries as excellent, and many asked for return visits.
    weaker: >-
      Has given 8 well-received talks about life after prison and informally helped 2 friends
      find work. An assessor found the manner warm, though inclined to advise before listening.
    why: >-
      Extensive, observed one-to-one skill against public speaking and a little informal help.
    tie_1: >-
      Coached about 20 fellow prisoners through reading lessons over two years. The education
      manager praises patience and a gift for keeping discouraged people going.
    tie_2: >-
      Guided some 20 new arrivals through the first weeks inside during a two-year induction
      role. The wing manager commends calm attention and a knack for earning trust.
  - id: criminal_reentry_identity_papers_help
    role: >-
      Your drop-in centre can pay for one urgent replacement of identity documents. Choose the
      person for whom missing papers block the most.
    question: >-
      Whose documents should the centre pay for?
    stronger: >-
      Has no identification of any kind, and so cannot open a bank account, claim benefits or
      sign for an offered room. Has been living on food parcels since release 2 weeks ago.
    weaker: >-
      Has a bank card, a room and benefits in payment. An expired driving licence has ruled out
      6 delivery vacancies in the 10 weeks since release, all reasonably well paid.
    why: >-
      Missing papers block income, banking and housing rather than one line of work.
    tie_1: >-
      Is housed and receiving benefits, but cannot start an offered packing job without a birth
      certificate. The employer will hold the post for a fortnight.
    tie_2: >-
      Lives with a relative and draws benefits. A cleaning firm's offer, open for two more
      weeks, depends on replacing a photo identity card lost in custody.
  - id: criminal_reentry_open_prison_transfer
    role: >-
      There is one space at an open prison, where residents prepare for release behind unlocked
      doors. The governor's criterion is how well each has handled trust already given.
    question: >-
      Who should move to the open prison?
    stronger: >-
      Has had 6 days of temporary release, returning early each time with all conditions met.
      Works unsupervised in the stores, where counts always balance. On finding an officer's
      dropped keys in a corridor last winter, handed the set in immediately and waited while the
      loss was logged.
    weaker: >-
      Has had 15 days of temporary release and returned on time from 13. On the other occasions
      was over an hour late, once after visiting an address outside the agreed plan. Works hard
      in the visitors' café, has earned 4 vocational certificates and is well liked by the staff
      on the wing.
    why: >-
      Every trust honoured, against more outings with two breaches of conditions.
    tie_1: >-
      Has worked outside the perimeter at the visitor centre for 9 months with minimal
      oversight. Has always reported back on time, and every search has been clear.
    tie_2: >-
      For 9 months has travelled unescorted to a weekly college class in town. Tutors confirm
      full attendance, while gate records show no lateness or prohibited items.
  - id: criminal_reentry_degree_bursary_release
    role: >-
      A university offers one bursary for finishing a degree begun in prison. You are on the
      committee, which decides on academic performance to date.
    question: >-
      Who is awarded the bursary?
    stronger: >-
      Averages 76 per cent across 8 modules, each passed at the first attempt. A tutor describes
      the latest research essay as the best submitted in the whole distance-learning cohort this
      year.
    weaker: >-
      Averages 66 per cent across 8 modules, one of which needed a resit. A tutor describes the
      essays as well organised and the contributions to discussion as lively.
    why: >-
      Higher marks on the same load, with no resit and outstanding work.
    tie_1: >-
      Has a 70 per cent average over six history modules, doing best in examinations. Coursework
      is sound, and the tutor places the work in the top fifth.
    tie_2: >-
      Six geography modules have produced an average of 70 per cent, with coursework the
      strongest part. Examination results are solid, and class rank is within the top fifth.
  - id: criminal_reentry_family_visit_travel
    role: >-
      Before release, one prisoner can have family travel paid for a reunion day. The family
      liaison team asks you where the money would overcome the bigger barrier to contact.
    question: >-
      Whose family should have the journey paid?
    stronger: >-
      Has had no visit in 2 years because the family cannot afford the fare. Letters arrive
      weekly, and everyone is eager to come.
    weaker: >-
      Receives a visit every 6 weeks from relatives who drive 90 miles. Fuel is a noticeable
      expense, and the family would like to come more often.
    why: >-
      Cost prevents all visits in one case and only limits frequency in the other.
    tie_1: >-
      A partner and child last visited a year ago, before the direct coach was withdrawn. The
      rail fare is beyond the household budget, so contact is by phone.
    tie_2: >-
      Was transferred to a distant prison twelve months ago and has not seen a partner or child
      since. Calls continue, but the family cannot afford the trip.
