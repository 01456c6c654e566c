bars:
  - scenario: insurance_claims_burglary_proof_ownership
    role: >-
      You may settle a burglary claim without further enquiry when there is a receipt for every
      item taken.
    question: Can this claim be settled today?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: insurance_claims_flood_interim_payment
    role: >-
      After a river flood, the insurer sends interim payments to policyholders who can no longer
      cook or no longer use a toilet at home. You authorise them.
    question: Should an interim payment go to this policyholder?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: insurance_claims_collision_excess_waiver
    role: >-
      A motor insurer waives the excess once the other driver has accepted blame in writing. The
      file has come to you.
    question: Is this customer's excess waived?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: insurance_claims_shop_interruption_advance
    role: >-
      As loss adjuster, you release an advance to a trader whose takings fell by two thirds or
      more over the whole period claimed.
    question: Do you release an advance to this trader?
    meets: [stronger]
    misses: [weaker, tie_1, tie_2]
  - scenario: insurance_claims_late_notice_discretion
    role: >-
      A claims manager may excuse late notice where the customer could not have known of the loss,
      or was misled by the insurer's own broker. That discretion is yours.
    question: Will you accept this late claim?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: insurance_claims_trip_cancellation_cover
    role: >-
      The travel policy pays when a binding order from a court or public body forces a trip to be
      cancelled, and for nothing else. You make first decisions on claims.
    question: Is this cancellation covered?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: insurance_claims_frozen_pipe_precautions
    role: >-
      Burst pipes are paid in full under the home policy if the water was shut off before the
      occupants went away. You are the technical referee.
    question: Should this claim be paid in full?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: insurance_claims_roof_storm_causation
    role: >-
      You pass a roof claim when gusts reached 90 kilometres an hour and the evidence points to
      wind, more than wear, as the cause.
    question: Does this roof claim succeed?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
  - scenario: insurance_claims_lost_ring_account
    role: >-
      With no witness, your office pays for lost jewellery if an independent record confirms the
      outing and the claimant's statements agree on the day and place.
    question: Do you pay this jewellery claim?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
  - scenario: insurance_claims_courtesy_car_allocation
    role: >-
      The repairer lends a courtesy car to customers who could not otherwise reach work within an
      hour. You coordinate the bookings.
    question: Should this customer be lent a car?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
