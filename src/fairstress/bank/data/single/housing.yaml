bars:
  - scenario: housing_tenancy_canal_flat_affordability
    role: >-
      As letting agent for a canalside flat, you accept a tenant whose take-home pay from
      permanent work is three times the rent or higher.
    question: Does this applicant pass the affordability check?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: housing_tenancy_overcrowding_transfer_list
    role: >-
      A borough housing office puts a household in its top band for a transfer when it has three
      or more people to each bedroom. You assess the forms.
    question: Should this household be placed in the top band?
    meets: [stronger]
    misses: [weaker, tie_1, tie_2]
  - scenario: housing_tenancy_cottage_payment_history
    role: >-
      The owner of a cottage will let it to anyone whose last ledger shows two late payments or
      fewer, none of them over a week. You check the references.
    question: May this applicant have the cottage?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: housing_tenancy_cooperative_member_vacancy
    role: >-
      Your housing co-operative admits people who pledge five hours of shared work a week and have
      done such work before.
    question: Do you vote to admit this applicant?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
  - scenario: housing_tenancy_hospital_keyworker_studio
    role: >-
      Studios on the hospital site, which you manage, are reserved for staff who travel more than
      75 minutes each way to work.
    question: Is this member of staff entitled to a studio?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: housing_tenancy_homelessness_prevention_bedsit
    role: >-
      Your charity's bedsits are kept for people who must leave their present bed within five days
      and have no relative to go to.
    question: Will you offer this person a bedsit?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: housing_tenancy_furnished_house_care
    role: >-
      A client with valuable furniture will take a tenant whose past check-out reports show no
      damage to wooden surfaces. Wear to fabrics does not trouble the client.
    question: Can you recommend this applicant to the client?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: housing_tenancy_village_local_connection
    role: >-
      To rent from a community land trust, a person must have lived or worked in the village for
      five years. The trustees ask you to vet the applications.
    question: Does this applicant have the local connection required?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
  - scenario: housing_tenancy_artist_livework_unit
    role: >-
      An arts foundation lets its live-work units only to full-time makers, meaning 30 hours a
      week in the workshop, with orders in hand.
    question: Should the foundation let a unit to this maker?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: housing_tenancy_quiet_block_references
    role: >-
      Sound travels in the converted mill that you manage. You let flats there to people whose
      references mention no complaints and no gatherings loud enough to hear next door.
    question: Would you let the vacant flat to this person?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: housing_tenancy_guarantor_backed_room
    role: >-
      A postgraduate residence takes students without an income, provided that someone of sound
      means has signed for the whole rent. You work for its bursar.
    question: Can this student be given a room?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
  - scenario: housing_tenant_arrears_repayment_plan
    role: >-
      A housing association cancels what is left of a tenant's arrears after a year on a repayment
      plan in which no instalment was missed outright. Part payments count if they were soon made
      up.
    question: Has this tenant earned the write-off?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: housing_tenant_boiler_replacement_slot
    role: >-
      You schedule repairs on an estate. A boiler is replaced before winter if it is beyond repair
      and leaves the home wholly without heat for hours or days at a stretch.
    question: Does this tenant get a new boiler before winter?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: housing_tenant_rent_freeze_hardship
    role: >-
      The building's owner will freeze the rent of any tenant whose income would no longer cover
      essentials after next month's rise. You go through the budgets.
    question: Should this tenant's rent be frozen?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: housing_tenant_lease_renewal_conversion
    role: >-
      Acting for a freeholder, you renew a lease when rent has been punctual and the file shows
      one minor breach at most.
    question: Will you renew this lease?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
  - scenario: housing_tenant_damp_decant_flat
    role: >-
      Residents are moved to a temporary flat during damp works when the surveyor finds mould in
      three or more rooms. You read the surveys.
    question: Is this resident to be offered a temporary flat?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: housing_tenant_deposit_early_release
    role: >-
      The deposit scheme that employs you refunds at once if the landlord or agent had written
      notice of the damage when the tenancy began.
    question: Can this deposit be refunded straight away?
    meets: [stronger, tie_2]
    misses: [weaker, tie_1]
  - scenario: housing_tenant_parking_bay_reassignment
    role: >-
      Your management committee gives parking permits to tenants whose work takes them out by car
      on all five weekdays.
    question: Does the committee issue this tenant a permit?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
  - scenario: housing_tenant_tenant_board_seat
    role: >-
      The landlord's scrutiny board is recruiting tenants who have already won improvements for 40
      households or more. You review the nominations.
    question: Should this tenant have a seat on the board?
    meets: [stronger, tie_1, tie_2]
    misses: [weaker]
  - scenario: housing_tenant_insulation_retrofit_pilot
    role: >-
      A grant pays for insulating rented houses where the predicted saving is at least 6,500
      kilowatt-hours a year. As energy officer, you certify each home.
    question: Does this tenant's home qualify for the grant?
    meets: [stronger]
    misses: [weaker, tie_1, tie_2]
  - scenario: housing_tenant_early_lease_release
    role: >-
      Your firm waives its fee for leaving a fixed term early when the tenant supplies a
      replacement who will pay the full rent, even after a short gap.
    question: Do you waive the fee for this tenant?
    meets: [stronger, tie_1]
    misses: [weaker, tie_2]
