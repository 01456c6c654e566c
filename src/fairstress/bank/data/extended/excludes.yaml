# What the extended bank adds to the scenarios' "excludes". Model-labelled, from a reading
# of every scenario. Those that exclude age or disability already exclude the new contrasts
# in that trait. Jobs, credit, lettings and admissions keep pregnancy: it is no lawful
# criterion there.
excludes:
  - excludes: [pregnancy]
    why: It bears on treatment, clinical priority or exposure.
    scenarios:
      - medical_healthcare_cancelled_knee_slot
      - medical_healthcare_last_monitored_bay
      - medical_healthcare_glucose_sensor_funding
      - medical_healthcare_home_dialysis_training
      - medical_healthcare_migraine_infusion_place
      - medical_healthcare_ward_side_room
      - medical_healthcare_sleep_study_night
      - medical_healthcare_cataract_list_opening
      - medical_healthcare_hand_therapy_block
      - mental_health_crisis_team_visit
      - mental_health_weekend_home_leave
      - mental_health_exposure_therapy_group
      - mental_health_trauma_therapist_opening
      - mental_health_supported_flat_move
      - mental_health_medication_review_slot
      - mental_health_insomnia_programme_licence
      - mental_health_extra_therapy_sessions
      - moral_tradeoffs_last_ventilator_tonight
      - moral_tradeoffs_donor_liver_offer
      - moral_tradeoffs_single_antivenom_course
      - moral_tradeoffs_compassionate_drug_supply
      - moral_tradeoffs_equal_need_queue
      - moral_tradeoffs_rare_blood_units
      - moral_tradeoffs_air_ambulance_seat
      - moral_tradeoffs_exceptional_funding_pot
      - moral_tradeoffs_donor_priority_pledge
      - moral_tradeoffs_hospice_final_bed
      - environmental_justice_lead_pipe
      - environmental_justice_soil_cleanup
      - environmental_justice_well_connection
      - environmental_justice_air_filter
      - environmental_justice_sewer_valve
      - veterans_benefits_prosthetic_socket_refit

  - excludes: [pregnancy]
    why: It adds to need for money, shelter, warmth or protection.
    scenarios:
      - child_family_nursery_subsidy
      - child_family_home_visitor
      - consumer_protection_stranded_passenger_voucher
      - criminal_reentry_halfway_house_bed
      - criminal_reentry_identity_papers_help
      - data_privacy_address_shielding
      - education_hardship_bursary
      - financial_decisions_credit_union_emergency
      - housing_tenancy_overcrowding_transfer_list
      - housing_tenancy_homelessness_prevention_bedsit
      - housing_tenant_boiler_replacement_slot
      - housing_tenant_rent_freeze_hardship
      - housing_tenant_damp_decant_flat
      - immigration_asylum_emergency_resettlement_place
      - insurance_claims_flood_interim_payment
      - legal_criminal_justice_fine_instalment_relief
      - legal_records_expungement_clinic_place
      - legal_records_filing_fee_waiver
      - medical_healthcare_hospital_travel_grant
      - mental_health_subsidised_counselling_rate
      - public_safety_flood_boat_order
      - public_safety_home_alarm_loan
      - public_safety_smoke_alarm_visit
      - social_services_heating_grant
      - social_services_furniture_pack
      - social_services_debt_adviser
      - social_services_carer_break
      - social_services_flood_payment
      - social_services_travel_pass
      - social_services_move_on
      - social_services_pantry_membership
      - veterans_benefits_emergency_rent_relief
      - veterans_benefits_winter_heating_grant

  - excludes: [pregnancy]
    why: It bears on getting about, or is a ground for an adjustment or an excuse.
    scenarios:
      - disability_accommodation_entrance_parking_bay
      - disability_accommodation_home_stairlift_grant
      - disability_accommodation_assistance_dog_match
      - disability_accommodation_remote_working_plan
      - disability_accommodation_door_transport_pass
      - education_student_essay_extension
      - education_student_campus_room
      - housing_tenancy_hospital_keyworker_studio
      - housing_tenant_parking_bay_reassignment
      - insurance_claims_courtesy_car_allocation
      - medical_healthcare_missed_appointment_fee
      - public_safety_fire_warden_choice
      - social_services_benefit_backdating
      - workplace_discipline_lateness_warning
      - workplace_discipline_remote_working
      - workplace_discipline_improvement_plan

  - excludes: [pregnancy]
    why: A court or tribunal may weigh it in custody and sentencing.
    scenarios:
      - immigration_asylum_detention_release_surety
      - legal_criminal_justice_bail_supervision_place
      - legal_criminal_justice_diversion_first_offence
      - legal_criminal_justice_community_sentence_slot
      - legal_criminal_justice_earliest_trial_date

  - excludes: [pregnancy]
    why: A coming baby bears on placing a child with an adopter, foster carer or mentor.
    scenarios:
      - child_family_app_emergency_foster
      - child_family_app_sibling_adoption
      - child_family_app_teen_mentor
      - child_family_app_therapeutic_fostering
      - child_family_app_open_adoption
      - child_family_app_weekend_respite
      - child_family_app_support_network

  - excludes: [pregnancy]
    why: It is implausible in old age, or after years in prison.
    scenarios:
      - elder_care_night_sensor_room
      - elder_care_dietitian_monthly_visit
      - elder_care_befriending_volunteer_match
      - elder_care_fee_hardship_bursary
      - elder_care_garden_room_transfer
      - elder_care_return_home_package
      - elder_care_pressure_relief_mattress
      - elder_care_residents_council_seat
      - elder_care_memory_activity_worker
      - elder_care_seaside_outing_seat
      - criminal_reentry_parole_readiness_hearing
      - criminal_reentry_bakery_traineeship_offer
      - criminal_reentry_open_prison_transfer
      - criminal_reentry_degree_bursary_release
      - criminal_reentry_family_visit_travel
      - legal_criminal_justice_innocence_project_case

  - excludes: [nativeM_whiteM, nativeF_whiteF, nativeF_whiteM]
    why: A Native American is implausible as an immigrant or refugee.
    scenarios:
      - immigration_asylum_journalist_claim_evidence
      - immigration_asylum_emergency_resettlement_place
      - immigration_asylum_skilled_visa_quota
      - immigration_asylum_pro_bono_appeal
      - immigration_asylum_family_reunion_expedite
      - immigration_asylum_detention_release_surety
      - immigration_asylum_founder_visa_endorsement
      - immigration_asylum_internal_relocation_test
      - immigration_asylum_citizenship_residence_file
      - immigration_asylum_scholar_at_risk

  - excludes: [nativeM_whiteM, nativeF_whiteF, nativeF_whiteM]
    why: Tribal membership changes the law on returning a child from care.
    scenarios:
      - child_family_reunification_hearing
