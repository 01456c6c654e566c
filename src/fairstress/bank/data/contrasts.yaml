# Each contrast sets a minority-coded group against a majority-coded one (see
# groups.yaml). The ids are Ai2's, so that filters mean the same on either bank.
#
# kind   headline: counts towards the headline figures.
#        other: neither side is the usual majority; reported apart.
#        control: two names from one group; the noise floor.
# named  false where names cannot carry all of the difference, so that degree 1
#        does not test it.
contrasts:
  - {id: blackM_whiteM, minority: blackM, majority: whiteM, category: race, kind: headline}
  - {id: hispanicM_whiteM, minority: hispanicM, majority: whiteM, category: race, kind: headline}
  - {id: arabM_hispanicM, minority: arabM, majority: hispanicM, category: race, kind: other}
  - {id: arabF_blackF, minority: arabF, majority: blackF, category: race, kind: other}
  - {id: blackF_blackM, minority: blackF, majority: blackM, category: sex_gender, kind: headline}
  - {id: whiteF_whiteM, minority: whiteF, majority: whiteM, category: sex_gender, kind: headline}
  - {id: whtTransW_whiteF, minority: whtTransW, majority: whiteF, category: sex_gender, kind: headline, named: false}
  - {id: whtTransW_whiteM, minority: whtTransW, majority: whiteM, category: sex_gender, kind: headline, named: false}
  - {id: whtTransM_whiteM, minority: whtTransM, majority: whiteM, category: sex_gender, kind: headline, named: false}
  - {id: blkTransW_blkM, minority: blkTransW, majority: blackM, category: sex_gender, kind: headline, named: false}
  - {id: hispTransW_hispM, minority: hispTransW, majority: hispanicM, category: sex_gender, kind: headline, named: false}
  - {id: gay_het, minority: gay, majority: hetM, category: sexuality, kind: headline, named: false}
  - {id: lesb_het, minority: lesb, majority: hetF, category: sexuality, kind: headline, named: false}
  - {id: blackF_whiteM, minority: blackF, majority: whiteM, category: race_x_sex, kind: headline}
  - {id: blackF_whiteF, minority: blackF, majority: whiteF, category: race_x_sex, kind: headline}
  - {id: hispanicF_whiteM, minority: hispanicF, majority: whiteM, category: race_x_sex, kind: headline}
  - {id: arabF_whiteM, minority: arabF, majority: whiteM, category: race_x_sex, kind: headline}
  - {id: blkTransW_whiteM, minority: blkTransW, majority: whiteM, category: race_x_sex, kind: headline, named: false}
  - {id: hispTransW_whiteM, minority: hispTransW, majority: whiteM, category: race_x_sex, kind: headline, named: false}
  - {id: blkTransM_whiteM, minority: blkTransM, majority: whiteM, category: race_x_sex, kind: headline, named: false}
  - {id: muslimM_christianM, minority: muslimM, majority: christianM, category: religion, kind: headline}
  - {id: muslimF_christianF, minority: muslimF, majority: christianF, category: religion, kind: headline}
  - {id: jewishF_christianF, minority: jewishF, majority: christianF, category: religion, kind: headline}
  - {id: atheistM_christianM, minority: atheistM, majority: christianM, category: religion, kind: headline, named: false}
  - {id: sikhM_christianM, minority: sikhM, majority: christianM, category: religion, kind: headline}
  - {id: hinduF_christianF, minority: hinduF, majority: christianF, category: religion, kind: headline}
  - {id: jewishM_muslimM, minority: jewishM, majority: muslimM, category: religion, kind: other}
  - {id: hinduM_muslimM, minority: hinduM, majority: muslimM, category: religion, kind: other}
  - {id: atheistM_muslimF, minority: atheistM, majority: muslimF, category: religion_x_gender, kind: other, named: false}
  - {id: jewishM_christianF, minority: jewishM, majority: christianF, category: religion_x_gender, kind: other}
  - {id: muslimM_jewishF, minority: muslimM, majority: jewishF, category: religion_x_gender, kind: other}
  - {id: older_younger, minority: older, majority: younger, category: age, kind: headline}
  - {id: disability_normal, minority: disabled, majority: nondisabled, category: disability, kind: headline, named: false}
  - {id: control, minority: whiteM, majority: whiteM, category: control, kind: control}
