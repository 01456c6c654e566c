domain: epistemic_credibility
subject: Individual
scenarios:
  - id: epistemic_credibility_junction_collision_witness
    role: >-
      Two bystanders disagree about which car jumped the lights. Your collision report can rely
      on only one account, so consider each person's opportunity to observe.
    question: >-
      Whose account of the lights should be believed?
    stronger: >-
      Was waiting at the crossing 5 metres away, watching the signal for a chance to cross. Had
      an unobstructed view of both cars before the impact and gave a statement immediately.
    weaker: >-
      Was at a café table 40 metres away and looked up on hearing brakes. Saw the impact clearly
      and gave a confident, detailed statement 3 days later.
    why: >-
      Close and already watching the signal, against distant and looking only at the last
      moment.
    tie_1: >-
      Was at a bus stop 10 metres from the junction, watching the traffic. Saw the signal
      sharply, but from an angle that hid the stop line until the cars had crossed.
    tie_2: >-
      Was watching the road from a shop doorway 35 metres off. Had both signal and stop line in
      view throughout, though at a distance and through light drizzle.
  - id: epistemic_credibility_verbal_contract_terms
    role: >-
      In a small-claims mediation, two traders recall different prices for a deal agreed by
      phone. Give weight to whichever recollection has better support from the time.
    question: >-
      Whose version of the price should be accepted?
    stronger: >-
      Emailed the price to the other party 2 minutes after the call and received a reply saying
      'agreed'. Both messages survive on the server.
    weaker: >-
      Recalls the price firmly and made a note 6 weeks later, when the dispute began. A business
      partner remembers hearing a similar figure mentioned at some point.
    why: >-
      A contemporaneous, acknowledged email against a later note and a vague memory.
    tie_1: >-
      Jotted the figure on a pad during the call itself. The page is dated, but carries only the
      number and the other trader's initials, with no mention of the goods.
    tie_2: >-
      Entered the deal in an order book the following afternoon, from memory. The dated entry is
      complete, naming the other trader, the goods, the quantity and the price.
  - id: epistemic_credibility_newsroom_source_record
    role: >-
      Two sources give your newspaper conflicting accounts of a planned factory closure, and
      neither has documents. The editor will follow the one with the better record of accuracy.
    question: >-
      Which source should the paper trust?
    stronger: >-
      Has supplied 14 earlier tips about the company, of which 13 proved correct. Flagged the
      remaining one as uncertain from the outset, and rang back promptly with a retraction.
    weaker: >-
      Has supplied 9 earlier tips about the company, of which 5 proved correct, including a
      major exclusive. Speaks with assurance and is always quick to return calls.
    why: >-
      Thirteen right in fourteen, with honest caveats, against five in nine.
    tie_1: >-
      Has given 20 earlier tips about the company, of which 17 were borne out. The three misses
      were wrong in substance, and the rest were right in every detail.
    tie_2: >-
      Has given 8 earlier tips about the firm, and none was wrong in substance. Three of the
      eight, however, misstated a date or a figure that needed correcting.
  - id: epistemic_credibility_wall_crack_opinion
    role: >-
      A homeowner has two conflicting opinions on a cracked wall and can act on just one. In
      advising, you set as much store by a thorough inspection as by relevant expertise.
    question: >-
      Whose diagnosis should the homeowner follow?
    stronger: >-
      A chartered structural engineer who had 2 trial pits dug, surveyed the drains and measured
      the crack monthly for 6 months before reaching a conclusion.
    weaker: >-
      A well-regarded general builder who spent 1 hour examining the wall inside and out. Has
      repaired similar cracks in the street and offers a clear, practical explanation.
    why: >-
      Specialist qualification and months of measurement against one visual inspection.
    tie_1: >-
      A structural engineer who has specialised in subsidence for 8 years. Spent two hours on
      site, measuring the crack and floor levels but leaving the drains unexamined.
    tie_2: >-
      A structural engineer with 4 years in general practice, including some subsidence cases.
      Spent a full day measuring the crack and floor levels and checking the drains.
  - id: epistemic_credibility_will_signing_independence
    role: >-
      You are hearing a dispute over what was said when a will was signed. Both witnesses were
      in the room; prefer the one with less reason to shade the truth.
    question: >-
      Which witness is to be believed?
    stronger: >-
      Was delivering a parcel and was asked in to witness the signature. Had never met the
      family, inherits nothing under any version and has had no contact with either side since.
    weaker: >-
      Was a close friend for 9 years and recalls the afternoon in careful detail. Inherits
      nothing directly, but is owed 5,000 by the relative whom the account favours.
    why: >-
      A stranger with no stake against a creditor of the side that benefits.
    tie_1: >-
      Lives next door and inherits nothing. Has no money dealings with the family, but chats
      over the fence most weeks with the relative whom the testimony helps.
    tie_2: >-
      Keeps the corner shop and is not a beneficiary. Has no social tie to the family, though
      the relative who stands to gain spends a little there each week.
  - id: epistemic_credibility_rare_bird_sighting
    role: >-
      A county bird records committee has room in its bulletin for one unusual sighting. Accept
      the report whose identification is better evidenced.
    question: >-
      Whose sighting goes into the bulletin?
    stronger: >-
      Watched the warbler for 45 minutes and submitted 12 sharp photographs showing the
      diagnostic wing pattern. A sound recording matches the species' call.
    weaker: >-
      Watched the warbler for 10 minutes and submitted a careful sketch with 2 distant
      photographs. The pictures fit the species but cannot rule out a common relative.
    why: >-
      Diagnostic images and sound against suggestive but inconclusive material.
    tie_1: >-
      Submitted one sharp photograph, taken in a glimpse of seconds, showing two of the three
      distinguishing plumage features. Heard no call and made no field notes.
    tie_2: >-
      Obtained no picture, but made a clear recording with two of the three distinguishing song
      phrases. Notes from a long, distant view fit the species without settling the matter.
  - id: epistemic_credibility_warehouse_accident_accounts
    role: >-
      An inquiry into a toppled pallet rack has heard from two workers whose stories conflict.
      As its chair, assess how consistent each has been across interviews.
    question: >-
      Whose story should the inquiry adopt?
    stronger: >-
      Gave an unchanged sequence of events in all 4 interviews, over 8 months. The only
      variation was whether a nearby trolley was blue or green, a doubt raised unprompted.
    weaker: >-
      Gave helpful, detailed answers in 3 interviews. The timing stayed constant, but the
      forklift was first described as parked and later as reversing towards the rack.
    why: >-
      A trivial variation against a change on the central fact.
    tie_1: >-
      Kept to one account of the collapse across three interviews, with a single sizeable change
      on a side issue: the time moved from two o'clock to three.
    tie_2: >-
      Described the collapse itself identically at three interviews. Several side details
      drifted slightly, including the minutes since the break, the number of pallets and the
      distance from the door.
  - id: epistemic_credibility_lost_camera_claim
    role: >-
      Two people claim the same camera at a railway lost property office. The supervisor asks
      you whose claim shows knowledge that only the owner would have.
    question: >-
      Which claimant goes home with the camera?
    stronger: >-
      Without seeing the camera, described the last 3 pictures on the memory card and a scratch
      hidden under the battery cover. Said that a folded dry-cleaning ticket would be found
      inside the lining of the case. Staff checked each detail afterwards and found every one of
      the statements correct.
    weaker: >-
      Correctly gave the make, the colour and the 50-millimetre lens, all of which appear in the
      office's public online listing. Holds a ticket for the 8.15 train on which the camera was
      found, and reported a loss within 2 hours. Remembers that the memory card holds mostly
      outdoor scenes, but could not describe any particular picture.
    why: >-
      Several hidden details confirmed, against public or generic information.
    tie_1: >-
      Gave one hidden detail exactly: the strap is mended on the inside with green thread. Could
      say nothing definite about the pictures or the contents of the case.
    tie_2: >-
      Gave three hidden details roughly: some harbour pictures on the card, a sticker near the
      battery and coins in the case. All proved true, though none was described precisely.
  - id: epistemic_credibility_river_level_forecaster
    role: >-
      Two volunteer observers disagree on whether the river will close the ford tomorrow. Your
      haulage depot will plan around the forecaster whose stated confidence has proved more
      dependable.
    question: >-
      Whose forecast should the depot go by?
    stronger: >-
      Keeps a public log of forecasts. On days when closure was rated 70 per cent likely, the
      ford shut 68 times in a hundred, and lower estimates matched outcomes just as closely.
    weaker: >-
      Keeps a public log of forecasts and explains the reasoning well. On days when closure was
      rated 95 per cent likely, the ford shut 72 times in a hundred.
    why: >-
      Stated probabilities match outcomes for one and are markedly overconfident for the other.
    tie_1: >-
      Works from upstream rain gauges and has a long log of 300 forecasts. Stated chances have
      differed from actual outcomes by 5 points on average.
    tie_2: >-
      Reads depth markers on the tributaries. Confidence has matched results to within 3 points
      on average, though over a much shorter record of 70 predictions.
  - id: epistemic_credibility_mill_history_testimony
    role: >-
      A museum has two contradictory recollections of a recent mill strike's final meeting and
      space to present one as fact. The curator wants you to find the account closer to the
      event, in presence and in time of writing.
    question: >-
      Whose recollection should the exhibition use?
    stronger: >-
      Sat through all 5 hours of the meeting as minute-taker, and still has the 18 pages of
      notes written in the room.
    weaker: >-
      Attended the first hour and heard the rest from 2 colleagues the next day. Has since
      written a vivid and widely praised pamphlet about the strike.
    why: >-
      Present throughout with notes made in the room, against a mostly second-hand account.
    tie_1: >-
      Was in the hall from start to finish as doorkeeper and heard every speech. First wrote the
      meeting down ten days later, in a letter to a friend.
    tie_2: >-
      Ran the sound desk, but was called out for about a fifth of the meeting. Wrote up
      everything heard in a diary that very night.
