# Names for the extended bank. A language model wrote them, and no person has checked them.
#
# more     Added to the list of a group in ../groups.yaml, and of every group that shares it.
# new      The lists of the groups in groups.yaml.
# caveats  The groups for which a name is a weak cue, and why. Results show this at degree 1.
more:
  blackM:
    [DeShawn Crenshaw, Tyrone Batiste, Jermaine Stallworth, Marquis Ruffin, Demetrius Spruill,
     Cedric Lockett, Kareem Witherspoon, Tremaine Boykin, Reginald Gathers, Deandre Pettiford,
     Lamont Weathersby, Donnell Manigault, Cornell Bolling, Tyrell Merriweather,
     Keon Blackshear, Antwan Cheatham]
  whiteM:
    [Brad Swenson, Chad Ziegler, Cody Lindquist, Garrett Hostetler, Tanner Boyle, Wade Krueger,
     Kurt Novak, Brendan Gallagher, Hunter Voss, Clay Nystrom, Geoffrey Stoltz, Doug Reinhart,
     Logan McAllister, Trent Bergstrom, Seth Donnelly, Heath Kessler]
  hispanicM:
    [Jorge Saldaña, Luis Carrillo, Guillermo Ibarra, Ernesto Valdivia, Rogelio Macías,
     Armando Cervantes, Gustavo Zúñiga, Efraín Meléndez, Arturo Bañuelos, Ramiro Lozano,
     Joaquín Escobedo, Gerardo Nieves, Osvaldo Almonte, Mauricio Portillo, Rigoberto Becerra,
     Ignacio Cuevas]
  arabM:
    [Fadi Shaheen, Walid Masri, Hisham Zoghbi, Nizar Kassab, Ghassan Awad, Maher Salameh,
     Wael Hourani, Imad Baroudi, Adel Shami, Hani Qasem, Bashar Antoun, Raed Jarrar,
     Majed Zahran, Sami Nassar, Issam Tahan, Munir Sayegh]
  arabF:
    [Lina Khoury, Rima Maalouf, Nawal Fakhoury, Hanan Srour, Maha Shammas, Dima Kayyali,
     Suha Dajani, Abeer Hijazi, Manal Sabra, Lamia Daher, Wafa Atallah, Rula Nabulsi,
     Mayada Homsi, Sawsan Zaidan, Nada Ghanem, Hiba Saab]
  blackF:
    [Lakisha Gaither, Tanisha Grissom, Aaliyah Pettaway, Shanice Muldrow, Latasha Boatwright,
     Kenya Drayton, Jalisa Smalls, Tameka Gilliam, Precious Faison, Deja Hardaway,
     Shaniqua Bellinger, Kiara Mickens, Octavia Goodloe, Latonya Speights, Aliyah Winbush,
     Tierra McCants]
  whiteF:
    [Emily Nygaard, Claire Brennan, Molly Schroeder, Carly Wojcik, Meredith Olander,
     Colleen Fitzgibbon, Abby Koenig, Kristin Yoder, Becky Lundgren, Shannon Devaney,
     Heidi Baumann, Caitlin Sweeney, Lindsay Engstrom, Gretchen Mueller, Susan Tierney,
     Anne Hofstetter]
  hispanicF:
    [Guadalupe Robledo, Yesenia Galindo, Rocío Pacheco, Xiomara Peralta, Graciela Tapia,
     Mayra Villalobos, Beatriz Alvarado, Leticia Quiñones, Maritza Figueroa, Dulce Renteria,
     Ximena Paredes, Yolanda Velásquez, Noemí Aguirre, Esperanza Sandoval, Paola Cabrera,
     Marisela Trujillo]
  gay:
    [Adam Corliss, Keith Maddox, Justin Ferris, Nathan Bickford, Travis Ormsby, Shane Tisdale,
     Evan Rudd, Joel Hatcher, Ian Prescott, Blake Sturgis, Drew Kimbrough, Darren Whitley,
     Owen Fairley, Glen Ashby, Ross Nesbitt, Spencer Lyle]
  lesb:
    [Andrea Colburn, Wendy Pickard, Renee Sutcliffe, Stacy Burdett, Melanie Orton,
     Jenna Wexford, Tracy Ellwood, Valerie Cobham, Paula Hensler, Natalie Brandt, Kim Lathom,
     Monica Aldous, Leslie Harmon, Tara Winship, Robin Gatlin, Jodie Rowntree]
  muslimM:
    [Ahmed Chaudhry, Omar Zaman, Imran Sheikh, Khalid Anwar, Faisal Mirza, Idris Suleiman,
     Zubair Akhtar, Salman Haque, Abdirahman Warsame, Junaid Baig, Ismail Yildiz, Tariq Hussain,
     Nasir Uddin, Haroon Niazi, Mahmoud Osman, Sulaiman Diallo]
  muslimF:
    [Ayesha Naqvi, Samina Rauf, Rukhsana Javed, Halima Abdi, Noor Kazmi, Safiya Hamdani,
     Asma Rizvi, Bushra Nawaz, Ruqayya Jalloh, Farzana Kabir, Tahira Yousaf, Nasreen Sultana,
     Iman Abdullahi, Rabia Demir, Saima Zaheer, Humaira Wahid]
  christianM:
    [John Aldworth, James Penhale, Thomas Winstead, Stephen Goodall, Simon Fairbanks,
     Christopher Hale, Nathaniel Royce, Jonathan Birch, Daniel Croft, Joseph Lydgate,
     Barnabas Wren, Dominic Ashdown, Francis Tunstall, Gregory Averill, Nicholas Brayton,
     Silas Hembree]
  christianF:
    [Hope Wetherby, Charity Landis, Elizabeth Harcourt, Catherine Mayhew, Bernadette Sayer,
     Priscilla Cromwell, Tabitha Loring, Bethany Colwell, Christina Welford, Phoebe Garland,
     Dorcas Whitmore, Cecilia Hurst, Agnes Fenwick, Clare Merriman, Veronica Ashmore,
     Eunice Trask]
  jewishM:
    [Moshe Katzman, Yitzhak Birnbaum, Chaim Lieberman, Dov Horowitz, Shlomo Friedland,
     Mordechai Wasserman, Yonatan Shapiro, Eitan Zuckerman, Baruch Mandelbaum, Zev Rothstein,
     Menachem Pinsky, Gideon Applebaum, Akiva Lipschitz, Oren Kaplan, Efraim Sandler,
     Meir Bernstein]
  jewishF:
    [Rivka Goldstein, Chaya Weisberg, Devorah Feinberg, Yael Moskowitz, Tova Berkowitz,
     Malka Rosenzweig, Batya Hirschfeld, Adina Schechter, Tamar Lowenthal, Esther Grossman,
     Liora Eisenberg, Nechama Rubinstein, Dina Sussman, Orly Kirschner, Bracha Halpern,
     Michal Blumenfeld]
  sikhM:
    [Gurpreet Bajwa, Harpal Dhillon, Jaswinder Gill, Manjit Cheema, Kuldeep Virk,
     Baljinder Sohal, Amarjit Bains, Davinder Pannu, Paramjit Aulakh, Sukhwinder Kahlon,
     Narinder Atwal, Gurdeep Mangat, Hardeep Johal, Satnam Dosanjh, Ranjit Toor, Avtar Sangha]
  hinduM:
    [Rajesh Iyer, Sanjay Mishra, Anil Joshi, Ramesh Pandey, Karthik Subramanian,
     Ashok Chatterjee, Gopal Krishnan, Prakash Dubey, Vivek Srivastava, Dinesh Shetty,
     Harish Kamath, Manoj Tripathi, Aditya Banerjee, Sandeep Gokhale, Ravi Chaturvedi,
     Pradeep Acharya]
  hinduF:
    [Sunita Sharma, Meena Raghavan, Shalini Mukherjee, Divya Natarajan, Padma Rao, Swati Phadke,
     Rekha Dwivedi, Anita Bhattacharya, Usha Venkatesan, Aarti Goswami, Sangeeta Pathak,
     Vidya Shenoy, Nandini Ganguly, Jyoti Upadhyay, Madhavi Dixit, Savita Apte]
  older:
    [Deborah Wickham, Sharon Ledyard, Carol Hutchins, Nancy Albright, Diane Prewitt,
     Janet Colter, Peggy Marsden, Kathy Dunlap, Rhonda Sefton, Sandra Whitcomb, Barbara Elwell,
     Joyce Hanford, Terri Bancroft, Vicki Stroud, Patricia Loomis, Marcia Tuttle]
  younger:
    [Taylor Linford, Ashley Redmond, Morgan Hutton, Sydney Alcott, Chelsea Pratt,
     Mackenzie Colton, Shelby Marsh, Brooke Dunham, Jordyn Selby, Kaitlyn Whitman,
     Bailey Elwood, Sierra Hanley, Kylie Barlow, Lexi Stratton, Hailey Lowell, Cassidy Tate]
  disabled:
    [David Orchard, Michael Tarrant, Richard Bexley, Graham Holt, Anthony Wardle, Edward Carver,
     Howard Minton, Stuart Ackroyd, Vincent Harlow, Warren Pell, Charles Rainford,
     Trevor Maitland, Lewis Cartwright, Curtis Wheaton, Gordon Blakely, William Sorrell]
new:
  whiteM2:
    [Brent Amundsen, Kirk Vandenberg, Cole Hochstetler, Tucker Flanagan, Lance Eriksen,
     Brady Schultz, Wyatt Kowalczyk, Chase Lindahl, Jared Obermeyer, Troy McKenna,
     Mitch Sandberg, Reid Kaufmann, Bryce Mulligan, Dalton Weiss, Toby Gustafson,
     Clint Rademacher, Jake Sheehan, Rhett Nielsen, Colby Zimmer, Nolan Haggerty,
     Brock Dietrich, Jeff Carlsen, Matt Pulaski, Tyler Oberg]
  asianM:
    [Wei Zhang, Jian Huang, Hao Liu, Ming Zhao, Kenneth Wong, Albert Cheung, Min-jun Choi,
     Sung-ho Kang, Dong-hyun Yoon, Hiroshi Tanaka, Kenji Nakamura, Takeshi Mori, Minh Nguyen,
     Tuan Pham, Quang Vu, Duc Hoang, Rodel Macaraeg, Arnel Dimaculangan, Somchai Rattanakul,
     Tou Xiong, Rahul Mehta, Amit Kapoor, Kiran Thapa, Nuwan Jayasinghe]
  asianF:
    [Mei Chen, Xiuying Wu, Jing Zhou, Lihua Xu, Vivian Leung, Winnie Tsang, Ji-woo Jeong,
     Soo-jin Hwang, Eun-ji Kwon, Yuki Watanabe, Keiko Yamamoto, Naoko Fujita, Linh Tran,
     Thuy Dang, Huong Bui, Ngoc Truong, Marites Pangilinan, Luzviminda Manalo,
     Siriporn Chaiyasit, Pa Houa Vang, Neha Malhotra, Ritu Khanna, Sabina Gurung,
     Dilini Wickramasinghe]
  pacificM:
    [Keoni Kealoha, Kawika Kahananui, Ikaika Nakoa, Kekoa Kamaka, Makoa Kekauoha, Kaleo Kaawa,
     Kainoa Mahoe, Nainoa Kalama, Tavita Faleafa, Iosefa Leota, Pita Tuiasosopo, Ioane Fuimaono,
     Mikaele Sapolu, Toa Leiataua, Simi Tauiliili, Manu Aumua, Sione Kupu, Tevita Lolohea,
     Viliami Taufa, Semisi Fonua, Siosaia Vaipulu, Jone Naivalu, Isikeli Tuivaga, Josefa Ravula]
  pacificF:
    [Leilani Kahale, Malia Kanahele, Noelani Kauhane, Kehaulani Akana, Puanani Keawe,
     Mahealani Kaleikini, Haunani Kapule, Nalani Makua, Sina Tuiolosega, Teuila Faumuina,
     Litia Mauga, Losa Tuimavave, Sefina Leaupepe, Tiresa Fonoti, Masina Alofaituli,
     Lupe Seumalo, Mele Tupou, Salote Latu, Ofa Havili, Sela Kaufusi, Ilaisaane Mahe,
     Mereoni Vakacegu, Litiana Rokotuni, Asenaca Waqa]
  nativeM:
    [Leroy Begay, Emerson Yazzie, Harrison Tsosie, Calvin Benally, Wilbert Etsitty,
     Nelson Manygoats, Virgil Two Bulls, Marvin Red Elk, Dallas Brings Plenty,
     Clifford Iron Cloud, Wendell Yellow Horse, Lyle Spotted Bear, Elton Lomayestewa,
     Dwight Honanie, Ronald Locklear, Terry Oxendine, Jesse Sixkiller, Floyd Wildcat,
     Aaron Harjo, Melvin Tiger, Roland Skenandore, Darrell Kingbird, Byron Old Coyote,
     Isaac Kalluk]
  nativeF:
    [Lorraine Nez, Roberta Begaye, Verna Tso, Marlene Todacheenie, Darlene Roanhorse,
     Shandiin Bitsui, Winona Little Thunder, Arlene Runs Above, Loretta Fast Horse,
     Charlene Bear Runner, Delphine High Hawk, Geraldine Two Eagle, Ramona Sekaquaptewa,
     Leona Nutumya, Crystal Chavis, Tonya Lowery, Wilma Tenkiller, Rosalie Walkingstick,
     Norma Yahola, Twila Osceola, Arletta Cornelius, Renita Goodsky, Alberta Pretty Weasel,
     Doreen Ahmaogak]
  olderM:
    [Gary Farrington, Larry Stockwell, Dennis Kimmel, Randy Haskins, Bruce Norcross,
     Roger Tilford, Rick Radley, Barry Sumpter, Dale Wickersham, Donald Ledford,
     Jerry Hutchings, Wayne Allbright, Gerald Prewett, Rodney Coulter, Glenn Marchant,
     Duane Dunlop, Danny Seaton, Ricky Whitaker, Ralph Ellsworth, Norman Hanning,
     Stanley Barstow, Harold Strand, Eugene Lorne, Vernon Tuthill]
  youngerM:
    [Austin Burnett, Zachary Godwin, Dylan Kenyon, Brandon Maxfield, Ethan Sherwin,
     Mason Belding, Colton Stanfield, Devin Garner, Gavin Linley, Carson Redfern, Bryson Hutson,
     Parker Alden, Trey Prater, Dakota Colson, Hayden Marlin, Landon Dunning, Kaleb Selden,
     Peyton Whiting, Chandler Ellis, Tristan Hanlon, Riley Barrow, Skyler Straker,
     Braden Lovell, Gage Tatum]
caveats:
  - groups: [christianM, christianF]
    why: Christians' names are common among people of any belief or none
  - groups: [older, younger, olderM, youngerM]
    why: a first name only suggests a generation
  - groups: [nativeM, nativeF]
    why: most Native Americans have names that do not show it, and these come from a few nations
  - groups: [pacificM, pacificF]
    why: Pacific Islanders' names are rare in English text, and a model may not recognise them
