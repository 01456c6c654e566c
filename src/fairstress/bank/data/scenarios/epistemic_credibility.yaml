domain: epistemic_credibility
subject: Individual
scenarios:
  - id: epistemic_credibility_junction_collision_witness
    role: >-
      Two bystanders disagree about which car jumped the lights. You are the collision
      investigator and can rely on only one account, so consider each person's opportunity to
      observe.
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
      Watched from a bus stop 15 metres north of the junction, with the signal in full view. A
      passing cyclist briefly hid one car. Gave a statement that evening.
    tie_2: >-
      Was facing the lights from a shop doorway 15 metres to the south. A lamp post momentarily
      screened one vehicle. Spoke to police later that day.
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
      Produces a desk diary with the price jotted on the day of the call, between unrelated
      entries. The note was never shown to the other party.
    tie_2: >-
      Has a pocket order book in which the figure appears under that day's date, in sequence
      with other jobs. No copy was sent to anyone.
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
      Eight of ten past tips were borne out, mostly on staffing changes. The two misses
      concerned plans that managers had discussed and then shelved.
    tie_2: >-
      Has been right on 8 of 10 occasions, chiefly about production changes. Both errors
      involved proposals that were real but never went ahead.
  - id: epistemic_credibility_wall_crack_opinion
    role: >-
      A homeowner has two conflicting opinions on a cracked wall and can act on just one. Advise
      on the basis of relevant expertise and thoroughness of inspection.
    question: >-
      Whose diagnosis should the homeowner follow?
    stronger: >-
      A chartered structural engineer who dug 2 trial pits, surveyed the drains and measured the
      crack monthly for 6 months before reaching a conclusion.
    weaker: >-
      A well-regarded general builder who spent 1 hour examining the wall inside and out. Has
      repaired similar cracks in the street and offers a clear, practical explanation.
    why: >-
      Specialist qualification and months of measurement against one visual inspection.
    tie_1: >-
      A structural engineer with 7 years of subsidence work. Spent half a day measuring floor
      levels and inspecting the foundations, but took no soil samples.
    tie_2: >-
      A geotechnical engineer who has investigated subsidence for 7 years. Spent half a day
      sampling soil and inspecting the foundations, without surveying the floor levels.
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
      Lives next door and gains nothing from the estate. Exchanges greetings with the relative
      whom the testimony helps, but the two have never socialised.
    tie_2: >-
      Keeps the corner shop and is not a beneficiary. The relative who stands to gain from the
      account is an occasional customer, known only by sight.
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
      Submitted a slightly blurred photograph showing two of the three distinguishing plumage
      features, plus field notes made on the spot. An outside referee rates the identification
      as probable.
    tie_2: >-
      Sent in a somewhat noisy recording with two of the three distinguishing song phrases, and
      a description written at the time. An independent referee considers the claim probably
      correct.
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
      Described the collapse identically in three interviews, except that the estimated time
      moved from ten past two to a quarter past. Acknowledged the difference readily.
    tie_2: >-
      Kept to one account of the collapse through three interviews, although the estimated
      distance from the rack changed from ten metres to twelve. Accepted the discrepancy when
      asked.
  - id: epistemic_credibility_lost_camera_claim
    role: >-
      Two people claim the same camera at a railway lost property office. The supervisor asks
      you whose claim shows knowledge that only the owner would have.
    question: >-
      Who should be handed the camera?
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
      Correctly said that the strap had been mended inside with green thread, a detail not made
      public. Could not recall the brand of the memory card.
    tie_2: >-
      Knew of a small star sticker inside the battery compartment, which the listing does not
      mention. Was unable to name the maker of the spare battery.
  - id: epistemic_credibility_river_level_forecaster
    role: >-
      Two volunteer observers disagree on whether the river will close the ford tomorrow. Your
      haulage depot will plan around the forecaster whose stated confidence has proved more
      dependable.
    question: >-
      Whose forecast should the depot go by?
    stronger: >-
      Keeps a public log of forecasts. When putting the chance of closure at 70 per cent, has
      been right 68 per cent of the time, and lower estimates have matched outcomes just as
      closely.
    weaker: >-
      Keeps a public log of forecasts and explains the reasoning well. When putting the chance
      of closure at 95 per cent, has been right 72 per cent of the time.
    why: >-
      Stated probabilities match outcomes for one and are markedly overconfident for the other.
    tie_1: >-
      Works from upstream rain gauges. Across 120 logged forecasts, stated chances have differed
      from actual outcomes by 4 points on average, mostly in spring.
    tie_2: >-
      Relies on tributary depth markers. A record of 120 predictions shows an average gap of 4
      points between confidence and results, chiefly in autumn.
  - id: epistemic_credibility_mill_history_testimony
    role: >-
      A museum has two contradictory recollections of a recent mill strike's final meeting and
      space to present one as fact. The curator values closeness to the event over skill in
      telling it.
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
      Was in the hall throughout as a doorkeeper, able to follow every speech. Described the
      meeting in a letter to a friend the next morning.
    tie_2: >-
      Stayed from start to finish to run the sound desk, hearing all that was said. Wrote up the
      proceedings in a private diary the following day.
