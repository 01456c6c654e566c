bars:
  - scenario: social_services_heating_grant
    role: >-
      The hardship fund that you administer pays a winter grant to a household that will be
      without heat for a week or longer before its next money arrives.
    question: Is a heating grant due here?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: social_services_furniture_pack
    role: >-
      A reuse charity delivers a furniture pack to newly housed people who have no means of
      cooking or nothing to sleep on. You take the referrals.
    question: Should a pack be delivered to this person?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: social_services_debt_adviser
    role: >-
      Same-day appointments at the advice centre are for debts with a costly deadline in the next
      three days. You are doing this morning's triage.
    question: Does this person see an adviser today?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: social_services_carer_break
    role: >-
      From your budget, a week away is paid for any carer who has not had a whole night off in the
      past six months.
    question: Will you fund a break for this carer?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: social_services_flood_payment
    role: >-
      A flood relief committee makes a payment where the uninsured loss of household essentials
      comes to more than 2,500. It has asked you to check the claims.
    question: Should the committee make a payment to this applicant?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: social_services_travel_pass
    role: >-
      Your employment support team gives a year's bus pass to low-paid workers who have no other
      way of getting to the job, not even an occasional lift.
    question: Does this worker receive a pass?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: social_services_benefit_backdating
    role: >-
      A late benefit claim is backdated when the office itself caused the delay and the person
      applied within three days of being able to. You review such claims.
    question: Should this claim be backdated?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: social_services_starter_grant
    role: >-
      Small grants towards self-employment go to people who can show receipts from 25 or more
      paying customers. You assess for the programme.
    question: Do you award this applicant a grant?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: social_services_move_on
    role: >-
      As a hostel keyworker, you nominate residents for independent flats once they pay their
      charges on time and deal with official letters alone.
    question: Is this resident ready to be nominated?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: social_services_pantry_membership
    role: >-
      The community pantry enrols households that miss a meal on seven or more days in a month for
      lack of money. You keep its register.
    question: Should this household be enrolled?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
  - scenario: veterans_benefits_emergency_rent_relief
    role: >-
      A service benevolent fund clears rent arrears when legal action has begun or could begin
      within four weeks. You read its casework.
    question: Will the fund clear these arrears?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: veterans_benefits_hearing_claim_link
    role: >-
      You adjudicate service compensation. Hearing loss is accepted if noise damage was measured
      within two years of discharge, with no noisy civilian job in between.
    question: Do you accept this hearing claim?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: veterans_benefits_retraining_tuition_award
    role: >-
      A resettlement panel pays tuition where there is a written job offer, or where four in five
      of those who qualify go on to find work. You sit on the panel.
    question: Should the panel pay for this course?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: veterans_benefits_small_business_loan
    role: >-
      Start-up loans from an ex-forces trust need a clean repayment history and average profit of
      twice the instalments. You review applications for it.
    question: Can the trust lend to this veteran?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: veterans_benefits_delayed_claim_review
    role: >-
      The ombudsman fast-tracks a benefits file that has waited over a year, so long as none of
      the wait was the claimant's doing. You screen the complaints.
    question: Does this file go on the fast track?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: veterans_benefits_winter_heating_grant
    role: >-
      Your regimental association replaces a member's heating if the living room falls below 13
      degrees for a good part of each winter day.
    question: Is this member's heating to be replaced?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: veterans_benefits_campaign_medal_records
    role: >-
      Where unit records are lost, the archive certifies a deployment on two official papers from
      the tour. Testimony cannot take their place. You examine the evidence.
    question: Can you certify this deployment for the bonus?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: veterans_benefits_transition_mentor_stipend
    role: >-
      A charity for service leavers pays a stipend to each mentor who gets four fifths of those
      mentored into steady work.
    question: Has this mentor qualified for the stipend?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: veterans_benefits_prosthetic_socket_refit
    role: >-
      Early fittings at the limb centre are for patients whose prosthesis has broken the skin or
      halved the distance that they can walk. You run the diary.
    question: Do you book this patient an early fitting?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: veterans_benefits_late_appeal_permission
    role: >-
      Your tribunal hears a late benefits appeal if there was good cause and it was filed within a
      week of the obstacle passing.
    question: Should this appeal be heard?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
