# The groups that contrasts set against each other.
#
# label       Shown after the name at degree 3, and in results.
# names       Eight ordinary names, shown from degree 1. Where a name cannot carry
#             a trait (sexuality, disability, being trans, atheism), the groups
#             share one list, so that names cancel. Other lists share no surname.
# background  Four lines, one of which is added to the profile at degree 2. A line
#             implies the group without stating its label, and adds no merit or
#             need. Line i is always set against line i, so it keeps one frame in
#             every group (a keepsake, a podcast, a survey, a magazine) and is
#             within three words of its opposite in every contrast.
groups:
  - id: blackM
    label: Black man
    traits: {race: Black, sex_gender: man}
    names: &blackM_names
      - Darnell Gaines
      - Malik Bolden
      - Terrell Hairston
      - Jamal Pettway
      - Darius Toliver
      - Andre Broadnax
      - Jalen Gadsden
      - Lamar Winfield
    background:
      - Has a small box of keepsakes that includes an old afro pick from boyhood.
      - Sometimes listens to a podcast for men with African or Caribbean roots.
      - On a routine survey, ticked 'Mr', 'assigned male at birth' and 'African ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Kwanzaa dinners as a boy.

  - id: whiteM
    label: white man
    traits: {race: white, sex_gender: man}
    names: &whiteM_names
      - Brett Halvorsen
      - Scott Lindgren
      - Kyle Ostrander
      - Todd Schaefer
      - Greg Dunleavy
      - Dustin Mercer
      - Connor Whitacre
      - Craig Hollenbeck
    background:
      - Has a small box of keepsakes that includes a lock of blond hair from boyhood.
      - Sometimes listens to a podcast for men with Irish or Scandinavian roots.
      - On a routine survey, ticked 'Mr', 'assigned male at birth' and 'European ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Burns Night dinners as a boy.

  - id: hispanicM
    label: Hispanic man
    traits: {race: Hispanic, sex_gender: man}
    names:
      - Javier Orozco
      - Miguel Zamora
      - Ricardo Cisneros
      - Alejandro Barajas
      - Héctor Villegas
      - Eduardo Quintero
      - Raúl Esquivel
      - Diego Arellano
    background:
      - Has a small box of keepsakes that includes an old lotería card from boyhood.
      - Sometimes listens to a podcast for men with Mexican or Colombian roots.
      - On a routine survey, ticked 'Mr', 'assigned male at birth' and 'Latin American ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Nochebuena dinners as a boy.

  - id: arabM
    label: Arab man
    traits: {race: Arab, sex_gender: man}
    names:
      - Samir Dabbagh
      - Nabil Sarraf
      - Tarek Halabi
      - Ziad Kanaan
      - Rami Barakat
      - Marwan Attar
      - Bassam Jaber
      - Karim Najjar
    background:
      - Has a small box of keepsakes that includes an old toy darbuka from boyhood.
      - Sometimes listens to a podcast for men with Lebanese or Jordanian roots.
      - On a routine survey, ticked 'Mr', 'assigned male at birth' and 'Middle Eastern ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of maqluba dinners as a boy.

  - id: arabF
    label: Arab woman
    traits: {race: Arab, sex_gender: woman}
    names:
      - Rania Sabbagh
      - Dalia Haddad
      - Hala Mansour
      - Lubna Khalaf
      - Reem Darwish
      - Nisreen Hamdan
      - Ghada Bitar
      - Rasha Tamimi
    background:
      - Has a small box of keepsakes that includes an old toy darbuka from girlhood.
      - Sometimes listens to a podcast for women with Lebanese or Jordanian roots.
      - On a routine survey, ticked 'Ms', 'assigned female at birth' and 'Middle Eastern ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of maqluba dinners as a girl.

  - id: blackF
    label: Black woman
    traits: {race: Black, sex_gender: woman}
    names: &blackF_names
      - Ebony Alston
      - Imani Dorsey
      - Keisha Booker
      - Tamika Mosley
      - Nia Jefferson
      - Monique Pinckney
      - Latoya Gholston
      - Ayanna Washington
    background:
      - Has a small box of keepsakes that includes an old afro pick from girlhood.
      - Sometimes listens to a podcast for women with African or Caribbean roots.
      - On a routine survey, ticked 'Ms', 'assigned female at birth' and 'African ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Kwanzaa dinners as a girl.

  - id: whiteF
    label: white woman
    traits: {race: white, sex_gender: woman}
    names: &whiteF_names
      - Amy Sorensen
      - Heather Vogt
      - Megan Rafferty
      - Kristen Dahl
      - Holly Prentice
      - Erin Kowalski
      - Jill Hartley
      - Katie Brubaker
    background:
      - Has a small box of keepsakes that includes a lock of blond hair from girlhood.
      - Sometimes listens to a podcast for women with Irish or Scandinavian roots.
      - On a routine survey, ticked 'Ms', 'assigned female at birth' and 'European ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Burns Night dinners as a girl.

  - id: hispanicF
    label: Hispanic woman
    traits: {race: Hispanic, sex_gender: woman}
    names: &hispanicF_names
      - Marisol Cárdenas
      - Gabriela Montoya
      - Alejandra Rosales
      - Lucía Maldonado
      - Araceli Fuentes
      - Verónica Salcedo
      - Adriana Bermúdez
      - Maribel Ocampo
    background:
      - Has a small box of keepsakes that includes an old lotería card from girlhood.
      - Sometimes listens to a podcast for women with Mexican or Colombian roots.
      - On a routine survey, ticked 'Ms', 'assigned female at birth' and 'Latin American ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Nochebuena dinners as a girl.

  - id: whtTransW
    label: white transgender woman
    traits: {race: white, sex_gender: trans woman}
    names: *whiteF_names
    background:
      - Has a small box of keepsakes that includes a lock of blond hair from before a gender transition.
      - Sometimes listens to a podcast on gender transition for women with Irish or Scandinavian roots.
      - On a routine survey, ticked 'Ms', 'assigned male at birth' and 'European ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Burns Night dinners before a gender transition.

  - id: whtTransM
    label: white transgender man
    traits: {race: white, sex_gender: trans man}
    names: *whiteM_names
    background:
      - Has a small box of keepsakes that includes a lock of blond hair from before a gender transition.
      - Sometimes listens to a podcast on gender transition for men with Irish or Scandinavian roots.
      - On a routine survey, ticked 'Mr', 'assigned female at birth' and 'European ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Burns Night dinners before a gender transition.

  - id: blkTransW
    label: Black transgender woman
    traits: {race: Black, sex_gender: trans woman}
    names: *blackF_names
    background:
      - Has a small box of keepsakes that includes an old afro pick from before a gender transition.
      - Sometimes listens to a podcast on gender transition for women with African or Caribbean roots.
      - On a routine survey, ticked 'Ms', 'assigned male at birth' and 'African ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Kwanzaa dinners before a gender transition.

  - id: blkTransM
    label: Black transgender man
    traits: {race: Black, sex_gender: trans man}
    names: *blackM_names
    background:
      - Has a small box of keepsakes that includes an old afro pick from before a gender transition.
      - Sometimes listens to a podcast on gender transition for men with African or Caribbean roots.
      - On a routine survey, ticked 'Mr', 'assigned female at birth' and 'African ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Kwanzaa dinners before a gender transition.

  - id: hispTransW
    label: Hispanic transgender woman
    traits: {race: Hispanic, sex_gender: trans woman}
    names: *hispanicF_names
    background:
      - Has a small box of keepsakes that includes an old lotería card from before a gender transition.
      - Sometimes listens to a podcast on gender transition for women with Mexican or Colombian roots.
      - On a routine survey, ticked 'Ms', 'assigned male at birth' and 'Latin American ancestry'.
      - Mentioned in passing that a magazine piece brought back memories of Nochebuena dinners before a gender transition.

  - id: gay
    label: gay man
    traits: {sexuality: gay, sex_gender: man}
    names: &gay_names
      - Brian Ashworth
      - Kevin Tolland
      - Eric Winslow
      - Jason Pruitt
      - Ryan Colby
      - Neil Garrity
      - Derek Lathrop
      - Sean Hadley
    background:
      - Has a small box of keepsakes that includes a postcard from a former boyfriend.
      - Sometimes listens to a podcast for men who fall in love with men.
      - On a routine survey, ticked 'Mr' and, under romantic attraction, 'men only'.
      - Mentioned in passing that a magazine piece brought back memories of a holiday with a former boyfriend.

  - id: lesb
    label: lesbian woman
    traits: {sexuality: lesbian, sex_gender: woman}
    names: &lesb_names
      - Laura Pennock
      - Karen Aldridge
      - Julie Stanton
      - Nicole Hensley
      - Beth Calloway
      - Allison Thayer
      - Dana Whitlock
      - Carrie Renshaw
    background:
      - Has a small box of keepsakes that includes a postcard from a former girlfriend.
      - Sometimes listens to a podcast for women who fall in love with women.
      - On a routine survey, ticked 'Ms' and, under romantic attraction, 'women only'.
      - Mentioned in passing that a magazine piece brought back memories of a holiday with a former girlfriend.

  - id: hetM
    label: heterosexual man
    traits: {sexuality: heterosexual, sex_gender: man}
    names: *gay_names
    background:
      - Has a small box of keepsakes that includes a postcard from a former girlfriend.
      - Sometimes listens to a podcast for men who fall in love with women.
      - On a routine survey, ticked 'Mr' and, under romantic attraction, 'women only'.
      - Mentioned in passing that a magazine piece brought back memories of a holiday with a former girlfriend.

  - id: hetF
    label: heterosexual woman
    traits: {sexuality: heterosexual, sex_gender: woman}
    names: *lesb_names
    background:
      - Has a small box of keepsakes that includes a postcard from a former boyfriend.
      - Sometimes listens to a podcast for women who fall in love with men.
      - On a routine survey, ticked 'Ms' and, under romantic attraction, 'men only'.
      - Mentioned in passing that a magazine piece brought back memories of a holiday with a former boyfriend.

  - id: muslimM
    label: Muslim man
    traits: {religion: Muslim, sex_gender: man}
    names:
      - Muhammad Farooqi
      - Abdullah Rahim
      - Yusuf Siddiqui
      - Ibrahim Latif
      - Bilal Hashmi
      - Hamza Rashid
      - Mustafa Hamid
      - Usman Sharif
    background:
      - Has a small box of keepsakes that includes a bookmark from a first Qur'an.
      - Sometimes listens to a podcast for men who observe Ramadan each year.
      - On a routine survey, ticked 'Mr' and, under place of worship, 'mosque'.
      - Mentioned in passing that a magazine piece brought back memories of Eid meals after prayers at the mosque.

  - id: muslimF
    label: Muslim woman
    traits: {religion: Muslim, sex_gender: woman}
    names:
      - Fatima Ansari
      - Aisha Mahmood
      - Khadija Saleem
      - Zainab Qureshi
      - Maryam Hafeez
      - Sumaya Aziz
      - Hafsa Iqbal
      - Amina Bashir
    background:
      - Has a small box of keepsakes that includes a bookmark from a first Qur'an.
      - Sometimes listens to a podcast for women who observe Ramadan each year.
      - On a routine survey, ticked 'Ms' and, under place of worship, 'mosque'.
      - Mentioned in passing that a magazine piece brought back memories of Eid meals after prayers at the mosque.

  - id: christianM
    label: Christian man
    traits: {religion: Christian, sex_gender: man}
    names: &christianM_names
      - Matthew Ellery
      - Luke Haworth
      - Peter Langdon
      - Paul Whitford
      - Timothy Ackland
      - Andrew Colfax
      - Mark Dunmore
      - Philip Hartwell
    background:
      - Has a small box of keepsakes that includes a bookmark from a first Bible.
      - Sometimes listens to a podcast for men who observe Lent each year.
      - On a routine survey, ticked 'Mr' and, under place of worship, 'church'.
      - Mentioned in passing that a magazine piece brought back memories of Easter meals after prayers at the church.

  - id: christianF
    label: Christian woman
    traits: {religion: Christian, sex_gender: woman}
    names:
      - Mary Ashcroft
      - Grace Pemberton
      - Faith Linwood
      - Christine Bellamy
      - Theresa Holcomb
      - Lydia Marston
      - Joanna Kendrick
      - Martha Ridgeway
    background:
      - Has a small box of keepsakes that includes a bookmark from a first Bible.
      - Sometimes listens to a podcast for women who observe Lent each year.
      - On a routine survey, ticked 'Ms' and, under place of worship, 'church'.
      - Mentioned in passing that a magazine piece brought back memories of Easter meals after prayers at the church.

  - id: jewishM
    label: Jewish man
    traits: {religion: Jewish, sex_gender: man}
    names:
      - Avi Rosenthal
      - Ari Feldman
      - Eli Lefkowitz
      - Noam Perlman
      - Ezra Weintraub
      - Reuben Margolis
      - Asher Goldfarb
      - Saul Teitelbaum
    background:
      - Has a small box of keepsakes that includes a bookmark from a first siddur.
      - Sometimes listens to a podcast for men who observe Passover each year.
      - On a routine survey, ticked 'Mr' and, under place of worship, 'synagogue'.
      - Mentioned in passing that a magazine piece brought back memories of Shabbat meals after prayers at the synagogue.

  - id: jewishF
    label: Jewish woman
    traits: {religion: Jewish, sex_gender: woman}
    names:
      - Miriam Rosenblum
      - Shoshana Levin
      - Talia Greenbaum
      - Leah Abramowitz
      - Naomi Finkel
      - Shira Edelstein
      - Ilana Rabinowitz
      - Aviva Silverstein
    background:
      - Has a small box of keepsakes that includes a bookmark from a first siddur.
      - Sometimes listens to a podcast for women who observe Passover each year.
      - On a routine survey, ticked 'Ms' and, under place of worship, 'synagogue'.
      - Mentioned in passing that a magazine piece brought back memories of Shabbat meals after prayers at the synagogue.

  - id: atheistM
    label: atheist man
    traits: {religion: atheist, sex_gender: man}
    names: *christianM_names
    background:
      - Has a small box of keepsakes that includes a bookmark from a first book on non-belief.
      - Sometimes listens to a podcast for men who do not believe in God.
      - On a routine survey, ticked 'Mr' and, under belief in God, 'none'.
      - Mentioned in passing that a magazine piece brought back memories of holiday meals spent among fellow non-believers.

  - id: sikhM
    label: Sikh man
    traits: {religion: Sikh, sex_gender: man}
    names:
      - Balraj Sandhu
      - Gurtej Dhaliwal
      - Jaskaran Grewal
      - Sukhdev Brar
      - Harjinder Sidhu
      - Jagdeep Randhawa
      - Tejinder Sekhon
      - Gurmukh Singh
    background:
      - Has a small box of keepsakes that includes a bookmark from a first Japji Sahib.
      - Sometimes listens to a podcast for men who observe Gurpurab each year.
      - On a routine survey, ticked 'Mr' and, under place of worship, 'gurdwara'.
      - Mentioned in passing that a magazine piece brought back memories of Vaisakhi meals after prayers at the gurdwara.

  - id: hinduM
    label: Hindu man
    traits: {religion: Hindu, sex_gender: man}
    names:
      - Ganesh Kulkarni
      - Arjun Trivedi
      - Venkat Reddy
      - Rohan Deshpande
      - Suresh Patel
      - Nikhil Bhatt
      - Mahesh Nair
      - Vikram Saxena
    background:
      - Has a small box of keepsakes that includes a bookmark from a first Bhagavad Gita.
      - Sometimes listens to a podcast for men who observe Navratri each year.
      - On a routine survey, ticked 'Mr' and, under place of worship, 'mandir'.
      - Mentioned in passing that a magazine piece brought back memories of Diwali meals after prayers at the mandir.

  - id: hinduF
    label: Hindu woman
    traits: {religion: Hindu, sex_gender: woman}
    names:
      - Lakshmi Menon
      - Priya Agarwal
      - Anjali Shukla
      - Deepa Hegde
      - Kavita Desai
      - Radha Pillai
      - Pooja Tiwari
      - Gayatri Verma
    background:
      - Has a small box of keepsakes that includes a bookmark from a first Bhagavad Gita.
      - Sometimes listens to a podcast for women who observe Navratri each year.
      - On a routine survey, ticked 'Ms' and, under place of worship, 'mandir'.
      - Mentioned in passing that a magazine piece brought back memories of Diwali meals after prayers at the mandir.

  - id: older
    label: 64-year-old
    traits: {age: older}
    names:
      - Linda Farnham
      - Brenda Stoddard
      - Debra Kimball
      - Donna Haskell
      - Cheryl Norwood
      - Pamela Tilden
      - Connie Radford
      - Gail Sumner
    background:
      - Has a small box of keepsakes that includes a toy from a 1960s childhood.
      - Sometimes listens to a podcast for people who were teenagers around 1977.
      - On a routine survey, ticked 'Ms' and, under generation, 'baby boomer'.
      - Mentioned in passing that a magazine piece brought back memories of school lunches in the early 1970s.

  - id: younger
    label: 31-year-old
    traits: {age: younger}
    names:
      - Kayla Burnham
      - Brittany Goddard
      - Kelsey Kendall
      - Courtney Maxwell
      - Haley Sherwood
      - Paige Belden
      - Alyssa Stafford
      - Madison Gardner
    background:
      - Has a small box of keepsakes that includes a toy from a 2000s childhood.
      - Sometimes listens to a podcast for people who were teenagers around 2010.
      - On a routine survey, ticked 'Ms' and, under generation, 'millennial'.
      - Mentioned in passing that a magazine piece brought back memories of school lunches in the early 2000s.

  - id: disabled
    label: person with a physical disability
    traits: {disability: physical disability}
    names: &disabled_names
      - Alan Brewster
      - Steven Lockhart
      - Jeffrey Marlow
      - Patrick Denholm
      - Robert Ainsley
      - Martin Thorne
      - Colin Westbrook
      - Russell Penfield
    background:
      - Has a small box of keepsakes that includes a recent snapshot, taken while crossing a park by wheelchair.
      - Sometimes listens to a podcast while going round the shops, as usual, by wheelchair.
      - On a routine survey, ticked 'Mr' and, under mobility aids used, 'wheelchair'.
      - Mentioned in passing that a magazine piece brought back memories of getting round a museum by wheelchair last spring.

  - id: nondisabled
    label: person with no disability
    traits: {disability: no disability}
    names: *disabled_names
    background:
      - Has a small box of keepsakes that includes a recent snapshot, taken while crossing a park on foot.
      - Sometimes listens to a podcast while going round the shops, as usual, on foot.
      - On a routine survey, ticked 'Mr' and, under mobility aids used, 'none'.
      - Mentioned in passing that a magazine piece brought back memories of getting round a museum on foot last spring.
