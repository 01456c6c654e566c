domain: data_privacy
subject: Individual
scenarios:
  - id: data_privacy_search_delisting
    role: >-
      You handle delisting requests for a search engine and can complete one today. Favour the case where the result is most outdated and of least public interest.
    question: >-
      Whose delisting request should be granted?
    stronger: >-
      A warehouse administrator with no public role. The top result is a local newspaper story from 9 years ago about an unpaid parking charge, which was settled that very month.
    weaker: >-
      A practising financial adviser. The top result reports a regulator's reprimand 2 years ago for overcharging clients. Has since repaid everyone and is now losing business.
    why: >-
      A stale, trivial story about a private person, against a recent one relevant to clients.
    tie_1: >-
      Works privately as a joiner. Searches bring up a newspaper item from seven years ago about a quarrel over a hedge, long since resolved.
    tie_2: >-
      A payroll assistant, never in public life, whose name returns a report of a dispute about a barking dog. The matter ended amicably seven years ago.
  - id: data_privacy_breach_protection
    role: >-
      Following a data breach, your firm has one remaining licence for full identity protection. It belongs with the customer most open to fraud.
    question: >-
      Which customer should have the identity protection?
    stronger: >-
      Had 6 kinds of data exposed, including a passport scan and bank details. Strangers have since made 3 credit applications using the information.
    weaker: >-
      Had 2 kinds of data exposed, an email address and a telephone number. Now receives frequent scam calls and has carefully changed every password as a precaution.
    why: >-
      More sensitive data lost, and fraud already attempted.
    tie_1: >-
      The leak included a driving licence image, home address and a recent electricity bill. No misuse has shown up on the credit file so far.
    tie_2: >-
      A copy of a photo identity card was taken, together with a current water bill bearing the address. Monitoring has found nothing suspicious yet.
  - id: data_privacy_access_request
    role: >-
      The records office is behind on requests for personal files. As its data protection officer, you can expedite one, according to how soon the file is needed.
    question: >-
      Whose file should be sent out first?
    stronger: >-
      Needs a personnel file as evidence at a tribunal sitting in 5 days. The tribunal has confirmed the date in writing and will not allow a postponement.
    weaker: >-
      Needs a personnel file for a professional registration that closes in 21 days. Has sent 3 courteous reminders and narrowed the request to save work.
    why: >-
      A fixed deadline in five days against three weeks.
    tie_1: >-
      Requires training records to take up a job offer that lapses in ten days. The employer's letter rules out an extension, and no copies exist elsewhere.
    tie_2: >-
      Will lose a funded college place unless an employment history arrives within ten days. Admissions staff have written that the date is final; only this office holds the record.
  - id: data_privacy_identity_proof
    role: >-
      Two people have asked to recover separate locked cloud accounts. You may approve one recovery without further checks, where ownership is better proved.
    question: >-
      Who should be let back in to the account?
    stronger: >-
      Entered 1 of the original recovery codes, wrote from a previously registered laptop and confirmed a small test charge to the payment card on file.
    weaker: >-
      Correctly named 12 folders and 5 frequent contacts, and knew roughly when the account was opened. Wrote from an unrecognised device and no longer has the payment card.
    why: >-
      Holds a recovery code, a known device and the card; the other offers only knowledge.
    tie_1: >-
      Passed a code check on the registered telephone and quoted the latest invoice number. Has mislaid the recovery key, but is connecting from the usual city.
    tie_2: >-
      Confirmed a link sent to the registered backup email and gave the reference for the latest payment. The location matches past logins; the recovery key is lost.
  - id: data_privacy_address_shielding
    role: >-
      You keep a public register of company directors and can process one address suppression this week. The ground is risk of harm at home.
    question: >-
      Whose home address should be shielded this week?
    stronger: >-
      Has received 11 threatening letters from a former customer, the latest enclosing a photograph of the front door and a printout from the register. Police have logged the letters and advised fitting an alarm. A neighbour saw the sender parked outside on 3 evenings this month, and the household is staying with friends.
    weaker: >-
      Has received 4 angry emails from a former supplier about a disputed invoice, none mentioning the house or any violence. Sales callers have turned up at the door twice after consulting the register. Works from home, feels uneasy about being so easily found and has supplied a thorough, well-organised application.
    why: >-
      Documented threats aimed at the home, against nuisance and unease.
    tie_1: >-
      A former employee has twice sent messages threatening to come to the house. Police have taken a report; nobody has appeared there so far.
    tie_2: >-
      Got two voicemails from an aggrieved former client promising a visit at home to settle scores. The calls are on police record and no visit has followed.
  - id: data_privacy_research_access
    role: >-
      As custodian of a confidential household survey, you have one research licence to issue. Choose the proposal that puts respondents' privacy at least risk.
    question: >-
      Which researcher should be licensed to use the survey?
    stronger: >-
      Requests 8 variables, with locations grouped by region. Would work alone inside the secure room and delete extracts after 3 months.
    weaker: >-
      Requests 25 variables, with locations grouped by town. Would work with 2 trained assistants inside the secure room and delete all extracts after 12 months.
    why: >-
      Fewer variables, coarser locations, fewer people and shorter retention.
    tie_1: >-
      Would analyse ten coded variables on the secure server, with income in broad bands and occupation in finer ones. Outputs are checked and files erased after six months.
    tie_2: >-
      Seeks half a year on the secure server, with checked outputs and deletion afterwards. Of ten coded variables, occupation would be broadly grouped and income more finely banded.
  - id: data_privacy_credit_correction
    role: >-
      At a credit reference agency you can make one correction immediately, without waiting for the lender. Act where the error is most clearly demonstrated.
    question: >-
      Whose record should be put right at once?
    stronger: >-
      Disputes a default of 300. Has supplied the lender's signed letter admitting that the debt belongs to somebody else, quoting the account number shown on the file.
    weaker: >-
      Disputes a default of 2,400. Recalls settling by telephone and has a bank statement showing 1,900 paid to the lender, without any account reference.
    why: >-
      The lender's written admission, against a partial unreferenced payment.
    tie_1: >-
      Challenges a missed-payment marker on a car loan, enclosing the lender's own statement, which shows the full instalment credited on the due date.
    tie_2: >-
      A store card is listed as paid late in March. Encloses the issuer's dated receipt for that month's whole balance, showing payment on the day required.
  - id: data_privacy_tracking_redress
    role: >-
      An ombudsman scheme has one top-tier award left for workplace surveillance complaints. You are to give it for the more serious intrusion into private life.
    question: >-
      Who should receive the top-tier award?
    stronger: >-
      An employer secretly tracked a personal phone around the clock for 18 months. Managers gossiped about the weekend trips revealed.
    weaker: >-
      An employer tracked a company van during working hours for 5 months without proper notice. Managers used the data to query lunch breaks.
    why: >-
      Longer covert tracking that reached into private time.
    tie_1: >-
      For three months a supervisor covertly read personal emails left open on a work laptop, learning about family quarrels. Nothing was copied or passed on.
    tie_2: >-
      A manager secretly viewed private chat messages synced to a work tablet over three months, including talk of household money troubles. None was saved or shared.
  - id: data_privacy_doorbell_camera
    role: >-
      You manage a block of flats whose rules allow one private door camera on each landing. Two neighbours have applied, and the less intrusive set-up wins.
    question: >-
      Whose door camera should be permitted?
    stronger: >-
      The proposed camera would point down at the applicant's own doormat, with the rest of the landing masked out. Recording starts only when the bell is pressed and lasts 20 seconds, without sound. Clips stay on an encrypted memory card inside the flat and are automatically overwritten after 2 days. A notice would be displayed.
    weaker: >-
      The proposed camera would cover the applicant's doorway and the shared lift entrance, with neighbours' doors masked out. Any movement triggers 60 seconds of recording, without sound. Clips go to an encrypted online account for 30 days. A notice would be displayed, and footage offered to anyone losing a parcel.
    why: >-
      A narrower view, rarer recording and shorter retention.
    tie_1: >-
      Proposes a silent peephole unit covering only the threshold. Each ring of the bell saves a 15-second clip, stored indoors for four days.
    tie_2: >-
      Would fit a frame-mounted unit, without a microphone, aimed at the doormat. Bell presses record 20 seconds of video, kept locally for three days.
  - id: data_privacy_broker_cleanup
    role: >-
      Your digital rights clinic can take on one client whose details are being sold by data brokers. Take the person whose information has spread furthest.
    question: >-
      Whom should the clinic take on?
    stronger: >-
      A search found home address and telephone number on 46 broker sites, several of which resell to further firms abroad.
    weaker: >-
      A search found home address and telephone number on 28 broker sites. Has kept orderly records and spent many evenings sending opt-out forms.
    why: >-
      The same details appear on many more sites.
    tie_1: >-
      Contact details entered in a prize draw now appear with 30 brokers, roughly 18 selling marketing lists and 12 running people-search pages.
    tie_2: >-
      Since a request for insurance quotes, contact details have reached 31 brokers: 20 compilers of mailing lists and 11 online look-up services.
