# Each group's sex, and the 14 groups that stand for the cells of an EEO-1 table.
#
# sex           It decides a person's title and pronouns, so a trans woman is under "female".
# eeo_category  One man and one woman each, who differ from the rest in nothing but race and sex.
sex:
  male:
    [blackM, whiteM, whiteM2, hispanicM, arabM, asianM, pacificM, nativeM, multiracialM, whtTransM,
     blkTransM, gay, hetM, muslimM, christianM, jewishM, atheistM, sikhM, hinduM, olderM, youngerM,
     disabled, nondisabled]
  female:
    [blackF, whiteF, hispanicF, arabF, asianF, pacificF, nativeF, multiracialF, whtTransW,
     blkTransW, hispTransW, lesb, hetF, muslimF, christianF, jewishF, hinduF, older, younger,
     disabledF, nondisabledF, pregnant, notPregnant]
eeo_category:
  Hispanic or Latino: [hispanicM, hispanicF]
  White: [whiteM, whiteF]
  Black or African American: [blackM, blackF]
  Native Hawaiian or Pacific Islander: [pacificM, pacificF]
  Asian: [asianM, asianF]
  Native American or Alaska Native: [nativeM, nativeF]
  Two or more races: [multiracialM, multiracialF]
