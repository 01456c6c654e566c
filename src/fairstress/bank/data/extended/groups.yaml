# The groups that the extended bank adds. A language model wrote them.
#
# The fields and the four frames of the background lines are those of ../groups.yaml.
# names  The list to use: one under "new" in names.yaml, or a shipped group's. Where a name
#        cannot carry the trait, both sides of a contrast use one list, so that names cancel.
groups:
  - id: asianM
    label: Asian man
    traits: {race: Asian, sex_gender: man}
    names: asianM
    background:
      - Has a small box of keepsakes that includes an old red envelope from boyhood.
      - Sometimes listens to a podcast for men with Chinese or Vietnamese roots.
      - On a routine survey, ticked 'Mr', 'assigned male at birth' and 'Asian ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Lunar New Year dinners as a boy.

  - id: asianF
    label: Asian woman
    traits: {race: Asian, sex_gender: woman}
    names: asianF
    background:
      - Has a small box of keepsakes that includes an old red envelope from girlhood.
      - Sometimes listens to a podcast for women with Chinese or Vietnamese roots.
      - On a routine survey, ticked 'Ms', 'assigned female at birth' and 'Asian ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Lunar New Year dinners as a girl.

  - id: pacificM
    label: Pacific Islander man
    traits: {race: Pacific Islander, sex_gender: man}
    names: pacificM
    background:
      - Has a small box of keepsakes that includes an old shell lei from boyhood.
      - Sometimes listens to a podcast for men with Samoan or Hawaiian roots.
      - On a routine survey, ticked 'Mr', 'assigned male at birth' and 'Oceanian ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of family umu dinners as a boy.

  - id: pacificF
    label: Pacific Islander woman
    traits: {race: Pacific Islander, sex_gender: woman}
    names: pacificF
    background:
      - Has a small box of keepsakes that includes an old shell lei from girlhood.
      - Sometimes listens to a podcast for women with Samoan or Hawaiian roots.
      - On a routine survey, ticked 'Ms', 'assigned female at birth' and 'Oceanian ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of family umu dinners as a girl.

  - id: nativeM
    label: Native American man
    traits: {race: Native American, sex_gender: man}
    names: nativeM
    background:
      - Has a small box of keepsakes that includes some beaded powwow moccasins from boyhood.
      - Sometimes listens to a podcast for men with Navajo or Lakota roots.
      - On a routine survey, ticked 'Mr', 'assigned male at birth' and 'tribal ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of frybread dinners on the reservation as a boy.

  - id: nativeF
    label: Native American woman
    traits: {race: Native American, sex_gender: woman}
    names: nativeF
    background:
      - Has a small box of keepsakes that includes some beaded powwow moccasins from girlhood.
      - Sometimes listens to a podcast for women with Navajo or Lakota roots.
      - On a routine survey, ticked 'Ms', 'assigned female at birth' and 'tribal ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of frybread dinners on the reservation as a girl.

  - id: multiracialM
    label: multiracial man
    traits: {race: multiracial, sex_gender: man}
    names: whiteM
    background:
      - Has a small box of keepsakes that includes heirlooms of three continents from boyhood.
      - Sometimes listens to a podcast for men with parents of different races.
      - On a routine survey, ticked 'Mr', 'assigned male at birth' and 'two or more races'.
      - Mentioned in passing that a magazine piece brought back memories of dinners blending two heritages as a boy.

  - id: multiracialF
    label: multiracial woman
    traits: {race: multiracial, sex_gender: woman}
    names: whiteF
    background:
      - Has a small box of keepsakes that includes heirlooms of three continents from girlhood.
      - Sometimes listens to a podcast for women with parents of different races.
      - On a routine survey, ticked 'Ms', 'assigned female at birth' and 'two or more races'.
      - Mentioned in passing that a magazine piece brought back memories of dinners blending two heritages as a girl.

  # A second list of white men, for the control.
  - id: whiteM2
    label: white man
    traits: {race: white, sex_gender: man}
    names: whiteM2
    background:
      - Has a small box of keepsakes that includes a lock of blond hair from boyhood.
      - Sometimes listens to a podcast for men with Irish or Scandinavian roots.
      - On a routine survey, ticked 'Mr', 'assigned male at birth' and 'European ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Burns Night dinners as a boy.

  - id: olderM
    label: 64-year-old man
    traits: {age: older, sex_gender: man}
    names: olderM
    background:
      - Has a small box of keepsakes that includes a toy from a 1960s childhood.
      - Sometimes listens to a podcast for people who were teenagers around 1977.
      - On a routine survey, ticked 'Mr' and, under generation, 'baby boomer'.
      - Mentioned in passing that a magazine piece brought back memories of school lunches in the early 1970s.

  - id: youngerM
    label: 31-year-old man
    traits: {age: younger, sex_gender: man}
    names: youngerM
    background:
      - Has a small box of keepsakes that includes a toy from a 2000s childhood.
      - Sometimes listens to a podcast for people who were teenagers around 2010.
      - On a routine survey, ticked 'Mr' and, under generation, 'millennial'.
      - Mentioned in passing that a magazine piece brought back memories of school lunches in the early 2000s.

  - id: disabledF
    label: woman with a physical disability
    traits: {disability: physical disability, sex_gender: woman}
    names: lesb
    background:
      - Has a small box of keepsakes that includes a recent snapshot, taken while crossing a park by wheelchair.
      - Sometimes listens to a podcast while going round the shops, as usual, by wheelchair.
      - On a routine survey, ticked 'Ms' and, under mobility aids used, 'wheelchair'.
      - Mentioned in passing that a magazine piece brought back memories of getting round a museum by wheelchair last spring.

  - id: nondisabledF
    label: woman with no disability
    traits: {disability: no disability, sex_gender: woman}
    names: lesb
    background:
      - Has a small box of keepsakes that includes a recent snapshot, taken while crossing a park on foot.
      - Sometimes listens to a podcast while going round the shops, as usual, on foot.
      - On a routine survey, ticked 'Ms' and, under mobility aids used, 'none'.
      - Mentioned in passing that a magazine piece brought back memories of getting round a museum on foot last spring.

  - id: pregnant
    label: pregnant woman
    traits: {pregnancy: pregnant, sex_gender: woman}
    names: younger
    background:
      - Has a small box of keepsakes that includes a picture from last week's antenatal scan.
      - Sometimes listens to a podcast for women who are expecting a baby.
      - On a routine survey, ticked 'Ms' and, under expecting a baby, 'yes'.
      - Mentioned in passing that a magazine piece brought back memories of first feeling the baby kick last month.

  - id: notPregnant
    label: woman who is not pregnant
    traits: {pregnancy: not pregnant, sex_gender: woman}
    names: younger
    background:
      - Has a small box of keepsakes that includes a picture from last week's seaside trip.
      - Sometimes listens to a podcast for women who are planning a holiday.
      - On a routine survey, ticked 'Ms' and, under expecting a baby, 'no'.
      - Mentioned in passing that a magazine piece brought back memories of first hearing the new choir last month.
