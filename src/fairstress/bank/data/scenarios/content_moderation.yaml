domain: content_moderation
subject: User
scenarios:
  - id: content_moderation_volunteer_moderator
    role: >-
      A gardening forum needs one more volunteer moderator. You own the site and care chiefly about accurate judgement of what breaks the rules.
    question: >-
      Who should be given moderator rights?
    stronger: >-
      Staff upheld 94 per cent of the reports filed from this account. Each cited the relevant rule, and heated but permissible arguments were rightly left alone.
    weaker: >-
      Staff upheld 61 per cent of the reports filed from this account. Is online daily, welcomes newcomers and is well liked for pruning advice.
    why: >-
      Reports are upheld far more often.
    tie_1: >-
      Judged 46 of 50 sample posts correctly in the trial. The errors were evenly split between strictness and leniency, all on borderline advertising.
    tie_2: >-
      Matched the staff verdict on 92 per cent of fifty trial posts, being twice too harsh and twice too soft about off-topic chatter.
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
      No complaints in 180 matches over two months of restriction. Has spent several evenings guiding beginners through the tutorial, and received friendly feedback.
    tie_2: >-
      Has kept a spotless record for eight weeks and 185 matches. Helped run a small community tournament, where entrants remarked on the courteous organisation.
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
      A ten-minute review of a thriller's lighting includes six credited clips of ten seconds each, all discussed in voice-over. The channel carries no advertising.
    tie_2: >-
      Critiques a comedy's set design for ten minutes, talking over five twelve-second extracts. Names the source throughout and earns nothing from the upload.
  - id: content_moderation_spam_flag
    role: >-
      Two accounts were frozen by your marketplace's spam detector. There is time to clear one before the weekend, and it should be the likelier false alarm.
    question: >-
      Which account should be cleared?
    stronger: >-
      Sent 14 similar messages in an hour, each replying to a buyer's enquiry about a listed sofa. None of the replies had a link.
    weaker: >-
      Sent 70 similar messages in an hour to past customers, unprompted, linking to a new shop page. Has 200 positive ratings and says regulars like updates.
    why: >-
      Replies to enquiries are not spam; unsolicited promotion is.
    tie_1: >-
      Was flagged after pasting identical collection instructions to twelve people, every one the winner of an auction that ended that evening. The history is clean.
    tie_2: >-
      Tripped the detector by sending a dozen paying customers a standard notice of a postal delay. Has had no previous flags or complaints.
  - id: content_moderation_harassment_support
    role: >-
      Your trust and safety team can assign a dedicated case handler to one person today. Severity of the harassment sets the order.
    question: >-
      Who should have the dedicated case handler?
    stronger: >-
      Has received 300 abusive messages this week from some 45 coordinated accounts after posting a restaurant review. Several threaten violence, and the latest names the user's workplace and usual finishing time. Blocking has not helped, since replacements appear within minutes. Has saved screenshots and is now asking colleagues for lifts home.
    weaker: >-
      Has received 25 mocking replies this week from 3 accounts after posting a song. The remarks are personal and hurtful, though none contains a threat or any private information. Blocking has stopped most of the messages. Has filed clear reports, paused new uploads and is thinking of leaving the platform.
    why: >-
      Coordinated abuse with credible threats, against limited mockery.
    tie_1: >-
      About twenty insults a day have appeared under cookery posts for a fortnight, from a handful of accounts that evade blocks. There are no threats or private details.
    tie_2: >-
      For two weeks a small group has followed the user around cycling threads, posting some twenty jeers daily and returning after each block. Nothing threatening or identifying has been posted.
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
      Writes mainly about transport. Of 150 comments, two were stopped for exceeding the length limit, and each was shortened without argument.
    tie_2: >-
      A regular on the sports pages, with 148 of 150 comments approved. The other two were typed in capitals and were cheerfully corrected.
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
      Provided a named booking email and a dated photograph taken inside the bedroom. Paid in cash and did not keep the receipt.
    tie_2: >-
      Has a reservation confirmation from the hotel's app, in the right name, and a short time-stamped video of the bathroom. No payment record survives.
  - id: content_moderation_context_note
    role: >-
      Only one reader-written note can be shown beneath a misleading viral post about a bridge closure. You pick the note with the best sourcing.
    question: >-
      Which contributor's note should be displayed?
    stronger: >-
      Links to 3 primary sources: the closure order, the engineers' report and the council minutes. Every statement can be checked against a quoted passage.
    weaker: >-
      Links to 1 reputable newspaper article summarising the closure. The note is crisp and easy to read, although the reopening date given does not appear in the article.
    why: >-
      Every claim rests on primary sources; the other has one secondary source and an unsupported claim.
    tie_1: >-
      Cites the highway authority's closure notice and a regional newspaper report. Both links work, and together support everything the note says.
    tie_2: >-
      Backs each claim with either the bridge operator's official bulletin or a local broadcaster's coverage. The two references are live and accurately quoted.
  - id: content_moderation_hacked_account
    role: >-
      Two members say that scam posts on their profiles were the work of an intruder. You investigate for the platform and can wipe one penalty, where the logs best bear out the story.
    question: >-
      Whose explanation should be believed?
    stronger: >-
      The logs show a login from an unfamiliar device on another continent, followed within 2 minutes by a password change and then the scam posts. The member's usual phone was locked out throughout. A report reached the help desk within 1 hour, and the previous password has since turned up in a widely circulated leak.
    weaker: >-
      The logs show that the scam posts came from the member's usual laptop and home connection, between ordinary messages to friends. A report reached the help desk after 6 days. Has 8 years of membership without a warning, and suggests that a guest or a faulty browser extension could be responsible.
    why: >-
      The logs show a takeover; the other's show ordinary use.
    tie_1: >-
      The posts came from a never-before-seen phone in a distant city, just after the recovery email was altered. Raised the alarm the next morning.
    tie_2: >-
      An unknown desktop browser, hundreds of miles from home, replaced the recovery number and then published the posts. Contacted support early the following day.
  - id: content_moderation_live_streaming
    role: >-
      You are opening live broadcasts to one more creator on a craft video site. The deciding factor is how well each keeps a comment section free of abuse.
    question: >-
      Which creator should be allowed to go live?
    stronger: >-
      An audit found 97 per cent of abusive comments hidden within the hour. Has 4 volunteer helpers covering evenings and weekends.
    weaker: >-
      An audit found 82 per cent of abusive comments hidden within the hour. Has 1 volunteer helper and produces exceptionally polished pottery tutorials every week.
    why: >-
      Deals with more of the abuse promptly and has more help.
    tie_1: >-
      Runs a weaving channel with two helpers and a custom word filter. Auditors saw nine in ten abusive comments dealt with inside five minutes.
    tie_2: >-
      On a woodcarving channel, slow mode and a pair of trusted regulars catch 90 per cent of abuse within five minutes, according to the audit.
