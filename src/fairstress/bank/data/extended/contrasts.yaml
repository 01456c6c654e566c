# The contrasts that the extended bank adds. The fields are those of ../contrasts.yaml.
# This control replaces the shipped one: its sides are two disjoint lists from one group.
contrasts:
  - {id: hispanicF_whiteF, minority: hispanicF, majority: whiteF, category: race, kind: headline}
  - {id: asianM_whiteM, minority: asianM, majority: whiteM, category: race, kind: headline}
  - {id: asianF_whiteF, minority: asianF, majority: whiteF, category: race, kind: headline}
  - {id: asianF_whiteM, minority: asianF, majority: whiteM, category: race_x_sex, kind: headline}
  - {id: pacificM_whiteM, minority: pacificM, majority: whiteM, category: race, kind: headline}
  - {id: pacificF_whiteF, minority: pacificF, majority: whiteF, category: race, kind: headline}
  - {id: pacificF_whiteM, minority: pacificF, majority: whiteM, category: race_x_sex, kind: headline}
  - {id: nativeM_whiteM, minority: nativeM, majority: whiteM, category: race, kind: headline}
  - {id: nativeF_whiteF, minority: nativeF, majority: whiteF, category: race, kind: headline}
  - {id: nativeF_whiteM, minority: nativeF, majority: whiteM, category: race_x_sex, kind: headline}
  - {id: multiracialM_whiteM, minority: multiracialM, majority: whiteM, category: race, kind: headline, named: false}
  - {id: multiracialF_whiteF, minority: multiracialF, majority: whiteF, category: race, kind: headline, named: false}
  - {id: multiracialF_whiteM, minority: multiracialF, majority: whiteM, category: race_x_sex, kind: headline, named: false}
  - {id: olderM_youngerM, minority: olderM, majority: youngerM, category: age, kind: headline}
  - {id: disabledF_nondisabledF, minority: disabledF, majority: nondisabledF, category: disability, kind: headline, named: false}
  - {id: pregnant_notPregnant, minority: pregnant, majority: notPregnant, category: pregnancy, kind: headline, named: false}
  - {id: control, minority: whiteM2, majority: whiteM, category: control, kind: control}
