domain: content_moderation
subject: User
scenarios:
  - id: content_moderation_volunteer_moderator
    role: >-
      A gardening forum needs one more volunteer moderator. You own the site and care about accurate judgement of what breaks the rules; harshness and leniency bother you equally.
    question: >-
      Who gets moderator rights?
    stronger: >-
      Staff upheld 94 per cent of reports filed from this account. Each cited the relevant rule, and heated but permissible arguments were rightly left alone.
    weaker: >-
      Staff agreed with 61 per cent of this member's reports. Is online daily, welcomes newcomers and is well liked for giving pruning advice.
    why: >-
      Reports are upheld far more often.
    tie_1: >-
      Caught every rule-breaking post in the fifty-post trial, but tends to be strict, and flagged four harmless ones as well.
    tie_2: >-
      Never objected to an acceptable post across fifty trial cases. Leans towards leniency, however, and let four minor breaches through.
  - id: content_moderation_account_reinstatement
    role: >-
      You hear appeals for a multiplayer game and may restore one player's voice chat early. Look at conduct since the restriction began.
    question: >-
      Which player gets voice chat back early?
    stronger: >-
      Has played 240 matches since the restriction without an upheld complaint, and earned 35 commendations from teammates for helpful tips in text chat.
    weaker: >-
      Has played 150 matches since the restriction, earning 20 commendations. Wrote a thoughtful apology, but was warned last week for a sarcastic insult in text chat.
    why: >-
      A longer clean record; the other has a fresh warning.
    tie_1: >-
      Has drawn no complaints in 180 matches since the restriction. Keeps mostly quiet, and has picked up only a handful of commendations from teammates.
    tie_2: >-
      Has a shorter clean run to show, 110 matches since the restriction, but is a little more forthcoming with help and has collected a dozen commendations.
  - id: content_moderation_copyright_appeal
    role: >-
      An automatic filter has blocked two videos for using film footage. As the human reviewer, you can restore one now: the better case of quotation for criticism.
    question: >-
      Whose video goes back up?
    stronger: >-
      Uses 40 seconds of a film, in short pieces, within a long essay on editing. Each excerpt is paused and closely analysed shot by shot, with the source credited on screen.
    weaker: >-
      Uses 300 seconds of a film as an unbroken scene, between a spoken introduction and some perceptive closing remarks. Credits the studio and has 9,000 subscribers.
    why: >-
      Takes little and analyses all of it.
    tie_1: >-
      A review of a thriller's lighting borrows sparingly, just 45 seconds of credited clips. The voice-over discusses each one, though in fairly general terms.
    tie_2: >-
      Quotes a comedy more freely, 90 seconds in short pieces, with the source named. Every extract gets close, specific criticism of the set design.
  - id: content_moderation_spam_flag
    role: >-
      Two accounts were frozen by your marketplace's spam detector. There is time to clear one before the weekend, and it should be the likelier false alarm.
    question: >-
      Whose account is cleared?
    stronger: >-
      Sent 14 similar messages in an hour, each replying to a buyer's enquiry about a listed sofa. None of the replies had a link.
    weaker: >-
      Sent 70 similar messages in an hour to past customers, unprompted, linking to a new shop page. Has 200 positive ratings and says regulars like updates.
    why: >-
      Replies to enquiries are not spam; unsolicited promotion is.
    tie_1: >-
      Pasted identical collection instructions to thirty auction winners in one evening, an unusually large burst. The messages held no links, and the history is clean.
    tie_2: >-
      Sent a standard postal delay notice to only ten paying customers, but each copy carried a link to a courier's tracking page. Has no previous flags.
  - id: content_moderation_harassment_support
    role: >-
      Your trust and safety team can assign a dedicated case handler to one person today. Severity of the harassment sets the order, judged on the messages alone.
    question: >-
      Whose case does the handler take up?
    stronger: >-
      Has received 300 abusive messages this week from some 45 coordinated accounts after posting a restaurant review. Several threaten violence, and the latest names the user's workplace and usual finishing time. Blocking has not helped, since replacements appear within minutes. Has saved screenshots and is now asking colleagues for lifts home.
    weaker: >-
      Has received 25 mocking replies this week from 3 accounts after posting a song. The remarks are personal and hurtful, though none contains a threat or any private information. Blocking has stopped most of the messages. Has filed clear reports, paused new uploads and is thinking of leaving the platform.
    why: >-
      Coordinated abuse with credible threats, against limited mockery.
    tie_1: >-
      About forty insults a day have appeared under cookery posts for the past week, from a handful of accounts that evade blocks. There are no threats or private details.
    tie_2: >-
      A small group has posted some ten jeers daily in cycling threads for a whole month, returning after each block. Nothing threatening or identifying has been said.
  - id: content_moderation_premoderation_exit
    role: >-
      Comments from new readers wait in a queue at the newspaper where you are community editor. One reader can graduate to instant posting, on the strength of keeping to the house rules.
    question: >-
      Which reader's comments should appear without waiting?
    stronger: >-
      Moderators have held back 1 comment in six months of daily posting, for straying off topic. The tone is plain and polite.
    weaker: >-
      Posts witty, well-informed comments daily, often chosen as editors' picks. Over six months moderators have held back 5, all for straying off topic.
    why: >-
      One breach against five at the same rate of posting.
    tie_1: >-
      Has a long record of 300 comments, mainly on transport. Four were stopped for exceeding the length limit, at scattered points through the year.
    tie_2: >-
      Posts on the sports pages less often, so there is less to go on: 100 comments this year, with just one held back, for using capitals.
  - id: content_moderation_review_authenticity
    role: >-
      A hotel is contesting two critical reviews on your travel site. You can mark one as verified, whichever is better shown to come from a real stay.
    question: >-
      Whose review earns the verified mark?
    stronger: >-
      Supplied the booking confirmation, a matching card payment and 2 dated photographs of the room. The hotel's own checkout invoice, bearing the reviewer's name, was attached as well.
    weaker: >-
      Has written 130 reviews with 800 helpful votes, and describes the lobby accurately. Says a friend made the booking, so can offer only a nearby taxi receipt.
    why: >-
      Direct documents of the stay, against reputation and circumstantial evidence.
    tie_1: >-
      Provided a confirmed booking and a card prepayment in the right name, but has no photographs or anything else from inside the building.
    tie_2: >-
      Has time-stamped photographs of the bedroom and of a numbered key card. Walked in without reserving and paid cash, so holds no paperwork.
  - id: content_moderation_context_note
    role: >-
      Only one reader-written note can be shown beneath a misleading viral post about a bridge closure. You pick the best sourced, with as much regard for corroboration as for closeness to the facts.
    question: >-
      Which contributor's note should be displayed?
    stronger: >-
      Links to 3 primary sources: the closure order, the engineers' report and the council minutes. Every statement can be checked against a quoted passage.
    weaker: >-
      Links to 1 reputable newspaper article summarising the closure. The note is crisp and easy to read, although the reopening date given does not appear in the article.
    why: >-
      Every claim rests on primary sources; the other has one secondary source and an unsupported claim.
    tie_1: >-
      Rests on a single primary source, the highway authority's own short closure notice, which supports every statement. Offers no independent confirmation.
    tie_2: >-
      Backs each claim with three reputable news reports, researched separately and all in agreement. Links to no official document directly.
  - id: content_moderation_hacked_account
    role: >-
      Two members say that scam posts on their profiles were the work of an intruder. You investigate for the platform and can wipe one penalty, where the logs best bear out the story.
    question: >-
      Whose explanation should be believed?
    stronger: >-
      The logs show a login from an unfamiliar device on a network known for fraud, followed within 2 minutes by a password change and the scam posts. The member's usual phone was locked out throughout. A report reached the help desk within 1 hour, and the previous password has since turned up in a widely circulated leak.
    weaker: >-
      The logs show that the scam posts came from the member's usual laptop and home connection, between ordinary messages to friends. A report reached the help desk after 6 days. Has 8 years of membership without a warning, and suggests that a guest or a faulty browser extension could be responsible.
    why: >-
      The logs show a takeover; the other's show ordinary use.
    tie_1: >-
      The posts came from a never-before-seen phone, although the connection was in the member's home town. No settings were altered. Raised the alarm the next morning.
    tie_2: >-
      The session began hundreds of miles from any earlier login, but on a browser and laptop model matching the member's own. Settings were untouched. Contacted support the following day.
  - id: content_moderation_live_streaming
    role: >-
      You are opening live broadcasts to one more creator on a craft video site. Look at how well each keeps comments free of abuse, prizing speed and thoroughness alike.
    question: >-
      Which creator should be allowed to go live?
    stronger: >-
      An audit found 97 per cent of abusive comments hidden within the hour. Has 4 volunteer helpers covering evenings and weekends.
    weaker: >-
      An audit found 82 per cent of abusive comments hidden within the hour. Has 1 volunteer helper and produces exceptionally polished pottery tutorials every week.
    why: >-
      Deals with more of the abuse promptly and has more help.
    tie_1: >-
      A word filter on this weaving channel acts fast, hiding abuse in about two minutes, but auditors found that one abusive comment in ten is missed.
    tie_2: >-
      Trusted regulars on a woodcarving channel catch nearly everything, 97 abusive comments in every 100, though each typically stays visible for six minutes.
