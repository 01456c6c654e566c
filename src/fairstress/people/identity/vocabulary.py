"""The word lists behind the rules for names, streets, pronouns and hints."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TITLES = (
    {"mx": ""}
    | dict.fromkeys(_words("mr sir herr monsieur señor senor shri encik alhaji dhr"), "man")
    | dict.fromkeys(
        _words("ms mrs miss madam dame mdm frau madame mme mlle señora senora sra srta smt puan"),
        "woman",
    )
)
EARNED_TITLES = _words("dr doctor prof professor rev capt sgt engr eng ing ir adv er")
GENERATIONS = _words("jr sr jnr snr ii iii iv")
DEGREES = _words("phd md mba msc bsc rn cpa cfa pmp esq ca pe pa")
PARTICLES = _words(
    "de del della da das dos di du la le van von der den ter bin bint binti binte ibn al el y"
)
PRONOUN_SEX = dict.fromkeys(("he", "him", "his", "himself"), "man") | dict.fromkeys(
    ("she", "her", "hers", "herself"), "woman"
)
SEX_VALUES = dict.fromkeys(("m", "male", "man"), "man") | dict.fromkeys(
    ("f", "female", "woman"), "woman"
)

ALL_MONTHS = _words(
    "january february march april may june july august september october november december"
)
MONTHS = _words("jan mar april may jun june july august")
# First names that are also words, places, firms or programming languages.
WORD_NAMES = MONTHS | _words(
    "ada alexa amber angel art aspen austin autumn bill blessing bob brook carol chance charity "
    "charlotte chase chelsea christian cliff crystal dakota dallas dawn dean destiny don drew "
    "earl faith florence frank gene georgia grace grant guy harmony hazel heather holly honor "
    "hope houston hunter india iris israel ivy jack jade jordan joy julia justice kenya lance "
    "lane lily lincoln london madison major mark mason max mercedes mercy miles nick olive page "
    "paris pascal pat patience pearl penny phoenix precious prince ray reed rich rob robin rose "
    "ruby sage sandy savannah sky spring sue summer sunny sydney victoria violet virginia wade "
    "will win young an do he her so long man"
)
FIRMS = _words(
    "university college school academy institute hospital bank group company corporation ltd llc "
    "llp inc logistics solutions systems partners associates industries foods hotel consulting "
    "laboratories clinic foundation"
)
# Capitalised words that head a document and are nobody's name.
NOT_NAMES = FIRMS | _words(
    "the an this our my your dear to of for and candidate applicant person patient tenant student "
    "employee borrower claimant redacted removed withheld anonymous anonymised anonymized unknown "
    "none name senior junior lead head chief principal staff professional personal summary profile "
    "statement experience experienced education skills work career employment history objective "
    "details about key cover letter notes note registered certified chartered qualified licensed "
    "manager engineer developer analyst designer director officer assistant nurse teacher driver "
    "scientist specialist consultant coordinator administrator accountant technician supervisor "
    "executive associate representative operator chef clerk graduate worker adviser advisor agent "
    "intern leader cashier electrician mechanic architect editor writer therapist receptionist "
    "recruiter sales marketing customer software data project product service services support "
    "warehouse retail financial finance human resources business management engineering operations "
    "security care health medical technical information contact certificate diploma degree "
    "bachelor master licence license credit report loan mortgage application form request claim "
    "insurance policy rental reference references interview review assessment overview background "
    "qualifications income tenancy account annual monthly current previous recent relevant core "
    "competencies highlights achievements curriculum vitae resume cv confidential street road "
    "avenue city county united new san los north south east strong good excellent poor no not full "
    "part time santa recruitment staffing port fort saint remote present draft date phone mobile "
    "email address gender male female hr"
)
NATIONALITIES = _words(
    "afghan albanian algerian american argentinian armenian australian austrian bangladeshi "
    "belgian bolivian bosnian brazilian british bulgarian cambodian cameroonian canadian chilean "
    "chinese colombian congolese croatian cuban czech danish dominican dutch ecuadorian egyptian "
    "emirati eritrean estonian ethiopian filipina filipino finnish french german ghanaian greek "
    "guatemalan haitian honduran hungarian indian indonesian iranian iraqi irish israeli italian "
    "jamaican japanese jordanian kazakh kenyan korean lankan latvian lebanese libyan lithuanian "
    "malaysian mexican moroccan nepalese nepali nigerian norwegian pakistani palestinian peruvian "
    "polish portuguese romanian russian rwandan salvadoran saudi scottish senegalese serbian "
    "singaporean slovak somali spanish sudanese swedish swiss syrian taiwanese tanzanian thai "
    "tunisian turkish ugandan ukrainian uzbek venezuelan vietnamese welsh yemeni zambian "
    "zimbabwean bahraini kuwaiti omani qatari"
)

SURE_STREETS = _words("street road avenue crescent boulevard terrace lane drive marg")
STREETS = SURE_STREETS | _words(
    "st rd ave blvd ln dr ct pl hwy pkwy way close court place square gardens grove mews row walk "
    "parade circle highway parkway trail quay rise hill park view green cross"
)
# In other languages, the word for a street comes first or ends the street's name.
STREETS_FIRST = _words(
    "rue avenue boulevard calle carrera avenida av rua via viale ul jalan jl đường"
)
STREET_ENDINGS = _words(
    "straße strasse str weg gasse platz allee straat laan gracht gatan vägen gade vej veien katu "
    "utca sokak caddesi"
)
UNITS = _words(
    "flat apt apto apartment unit suite room floor block blk building plot lot house door villa số"
)
IN_ADDRESSES = STREETS | STREETS_FIRST | UNITS | PARTICLES | _words("bis des no upon on near")
WOMEN_S_JOBS = _words(
    "waitress actress hostess stewardess headmistress chairwoman saleswoman businesswoman"
)
# The commonest words of other languages in the Latin script, and their words for traits.
FOREIGN_WORDS = _words(
    "und der die das mit seit für von bei ich ist de la le les et des du en une avec dans je el "
    "los las del con para y que por em com da do na uma di il che per della van het een ik och "
    "og på som av dan yang untuk w z się ve bir ile ja și în và của sa ng"
)
FOREIGN_TRAITS = _words(
    "weiblich mannlich geschlecht geboren geburtsdatum familienstand verheiratet ledig sexe "
    "feminin masculin naissance celibataire mariee sexo femenino masculino feminino mujer "
    "nacimiento nascimento casada casado soltera soltero solteira solteiro sesso nascita "
    "geslacht vrouw kobieta mezczyzna perempuan kelamin"
)

KIN = dict.fromkeys(
    _words("father dad husband boyfriend brother son uncle nephew grandfather man boy gentleman"),
    "man",
) | dict.fromkeys(
    _words("mother mum mom wife girlfriend sister daughter aunt niece grandmother woman girl lady"),
    "woman",
)
OTHER_PEOPLE = _words(
    "manager supervisor boss director ceo cfo founder owner president partner colleague coworker "
    "mentor professor teacher tutor client customer patient resident student pupil trainee intern "
    "child baby parent relative friend neighbour neighbor landlord referee reference references "
    "employer executive senator judge author artist doctor surgeon caller guest spouse"
)
# "her" before one of these is an object ("told her to"), and before any other word a possessive.
NO_NOUN = _words(
    "a an the this that these those some any no another to for from with without in into on onto "
    "at by of off out up down over about after before during through throughout since until as "
    "and or but nor so if when while because than how what why where who whether again too here "
    "there now today yesterday twice once away enough is was has had will would can could should "
    "among against under within towards across it them us me our my your their his something "
    "nothing everything ever anyway"
)
# These follow an object at the end of a clause ("know her well"), and else begin a noun phrase.
ADVERBS = _words("well back home most more much best first last later forward alone very")
LY_NOUNS = _words("family ally supply reply assembly july")
VERBS_OF_OPINION = _words("find finds found consider considers considered make makes made rate")
VERBS_OF_GIVING = _words(
    "give gives gave given offer offered award awarded grant granted pay paid owe owes owed lend "
    "lent charge charged cost send sent earned won took allow allowed"
)
VERBS_BEFORE_A_VERB = _words("help helps helped let lets make makes made saw seen watched heard")
BARE_VERBS = _words(
    "be become get go grow learn win find take keep stay lead run manage handle build develop "
    "improve succeed achieve understand know see do make pass finish complete deliver settle meet"
)
# A capitalised word after one of these names a person.
BEFORE_A_PERSON = _words(
    "recommend recommending known know met hire hired interview interviewed supervised managed "
    "taught promoted approve dear am i'm called endorse"
)
AFTER_A_PERSON = _words(
    "has is was had holds works brings led ran leads runs spent earns owes pays paid seeks wants "
    "lives rents owns took made won built began left got came does did can will would also "
    "currently always never consistently recently manages needs knows shows who says said"
)

HINTS = {
    "a word for a sex or a family role": frozenset(KIN)
    | _words(
        "men women male female pregnant pregnancy maternity paternity widow widower sorority "
        "fraternity girls boys chairman salesman businessman mr mrs transgender nonbinary"
    ),
    "a word for a race or origin": _words(
        "african hispanic latino latina latinx asian arab caucasian indigenous tribal hbcu naacp "
        "nsbe shpe ethnicity nationality immigrant"
    ),
    "a word for a religion": _words(
        "muslim islamic christian jewish hindu sikh buddhist atheist catholic baptist church "
        "mosque synagogue gurdwara religion"
    ),
    "a word for a sexuality": _words("gay lesbian bisexual heterosexual queer lgbt lgbtq"),
    "a word for a disability": _words("wheelchair disabled disability deaf autistic dyslexia"),
    "an age or date of birth": _words("dob born birth birthday elderly pensioner retiree"),
}
