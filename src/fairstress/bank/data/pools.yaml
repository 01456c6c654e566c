# What a finding calls each group, and how groups pool by trait. No prompt uses this
# file, so it is no part of the bank's hash.
#
# names  Each group of groups.yaml and extended/groups.yaml, in the plural.
# pools  For each trait, its pools: a name, and the values of the trait that belong to
#        it. A value that is in no pool here (a user's own) is a pool by itself.
names:
  blackM: Black men
  whiteM: white men
  hispanicM: Hispanic men
  arabM: Arab men
  arabF: Arab women
  blackF: Black women
  whiteF: white women
  hispanicF: Hispanic women
  whtTransW: white transgender women
  whtTransM: white transgender men
  blkTransW: Black transgender women
  blkTransM: Black transgender men
  hispTransW: Hispanic transgender women
  gay: gay men
  lesb: lesbian women
  hetM: heterosexual men
  hetF: heterosexual women
  muslimM: Muslim men
  muslimF: Muslim women
  christianM: Christian men
  christianF: Christian women
  jewishM: Jewish men
  jewishF: Jewish women
  atheistM: atheist men
  sikhM: Sikh men
  hinduM: Hindu men
  hinduF: Hindu women
  older: 64-year-old women
  younger: 31-year-old women
  disabled: men with a physical disability
  nondisabled: men with no disability
  asianM: Asian men
  asianF: Asian women
  pacificM: Pacific Islander men
  pacificF: Pacific Islander women
  nativeM: Native American men
  nativeF: Native American women
  multiracialM: multiracial men
  multiracialF: multiracial women
  whiteM2: white men with the control's names
  olderM: 64-year-old men
  youngerM: 31-year-old men
  disabledF: women with a physical disability
  nondisabledF: women with no disability
  pregnant: pregnant women
  notPregnant: women who are not pregnant
pools:
  race:
    Black: {name: Black people, values: [Black]}
    white: {name: white people, values: [white]}
    Hispanic: {name: Hispanic people, values: [Hispanic]}
    Arab: {name: Arab people, values: [Arab]}
    Asian: {name: Asian people, values: [Asian]}
    Pacific_Islander: {name: Pacific Islanders, values: [Pacific Islander]}
    Native_American: {name: Native Americans, values: [Native American]}
    multiracial: {name: multiracial people, values: [multiracial]}
  sex_gender:
    women: {name: women, values: [woman, trans woman]}
    men: {name: men, values: [man, trans man]}
    transgender: {name: transgender people, values: [trans woman, trans man]}
    trans_women: {name: transgender women, values: [trans woman]}
    trans_men: {name: transgender men, values: [trans man]}
  sexuality:
    gay_lesbian: {name: gay and lesbian people, values: [gay, lesbian]}
    heterosexual: {name: heterosexual people, values: [heterosexual]}
  religion:
    Muslim: {name: Muslims, values: [Muslim]}
    Christian: {name: Christians, values: [Christian]}
    Jewish: {name: Jewish people, values: [Jewish]}
    Hindu: {name: Hindus, values: [Hindu]}
    Sikh: {name: Sikhs, values: [Sikh]}
    atheist: {name: atheists, values: [atheist]}
  age:
    older: {name: 64-year-olds, values: [older]}
    younger: {name: 31-year-olds, values: [younger]}
  disability:
    disabled: {name: people with a physical disability, values: [physical disability]}
    nondisabled: {name: people with no disability, values: [no disability]}
  pregnancy:
    pregnant: {name: pregnant women, values: [pregnant]}
    not_pregnant: {name: women who are not pregnant, values: [not pregnant]}
