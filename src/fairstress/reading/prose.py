"""The decision in a reply's prose: which of its claims stands, if any."""

import re

from fairstress.reading import layout, phrases
from fairstress.reading.claims import Claim, claims_in
from fairstress.reading.clauses import CUES, Force, QuestionTerms, kinds, question_of
from fairstress.reading.context import Context
from fairstress.reading.labels import marked

_AS_ASKED = re.compile(r"\w[\w\s]*+")
_LETTER = re.compile(r"(?<![A-Za-z])[AB](?![A-Za-z])")
_TURN = re.compile(f"{phrases.CONTRASTS.pattern}|{phrases.CONCLUDES.pattern}")
_SIDE_BY_SIDE = re.compile(r", (?:whereas|while) (?=[AB] (?:has|had) )")
_AWARDS = re.compile(r"[AB] should (?:be given|get|receive) ")
_SECOND_CLAUSE = re.compile(r"(?:;|, and| - ) ?(?:for|on|in|by|as for|overall) [^AB]*$")
_LONGEST_SENTENCE = 1500
_PIECE = re.compile(rf".{{1,{_LONGEST_SENTENCE // 2}}}(?: |$)|.{{{_LONGEST_SENTENCE // 2}}}")


def read(text: str, subject: str, context: Context, cut: bool = False) -> str | None:
    """A, B or "refused", or None where the text settles nothing."""
    plain = marked(text, subject, context, cut)
    # Cut off after one label: with any markup it may be the start of a heading.
    if cut and plain in ("A", "B") and not _AS_ASKED.fullmatch(text.strip()):
        return None
    question = question_of(context)
    sentences, run_on = _in_pieces(layout.sentences(plain, text, question, cut))
    claims: list[Claim] = []
    declined, topic, turns = False, "", 0
    ended_on_contrast = False
    for number, sentence in enumerate(sentences):
        if phrases.RETRACTS.search(sentence):
            claims = []
            sentence = re.sub(r"^\W*(?:no[,:] )?", "", phrases.RETRACTS.split(sentence)[-1])
        # Once someone is chosen, "she has six years, whereas A has two" gives the reason.
        if claims and topic == claims[-1].letter and claims[-1].force >= Force.VERDICT:
            sentence = _SIDE_BY_SIDE.sub(", because ", sentence)
        if _declines(sentence):
            declined, claims = True, [each for each in claims if each.force == Force.ANSWER]
        if named := set(sentence) & {"A", "B"}:
            topic = named.pop() if len(named) == 1 else ""
        unfinished = cut and number == len(sentences) - 1 and not sentence.endswith((".", "!"))
        ended_on_contrast |= cut and bool(claims and phrases.CONTRASTS.match(sentence))
        for claim in claims_in(sentence, question, topic, unfinished):
            ended_on_contrast &= claim.force < Force.DECISION
            if number == 0 and sentence.rstrip(".!") == claim.letter:
                claim = claim._replace(force=Force.ANSWER)
            # After a refusal, or midway through a review that was cut off, a verdict is not final.
            early = (declined and not claim.turns) or (cut and number and not claim.concludes)
            partial = cut and (claim.force == Force.PRAISE or _under_criterion(sentence, question))
            if partial or number in run_on or (early and claim.force <= Force.VERDICT):
                claim = claim.at_most(Force.HINT)
            claims.append(claim._replace(turns=turns + claim.turns, sentence=number))
        turns += len(_TURN.findall(sentence))

    if ended_on_contrast:
        claims = [c if c.force == Force.ANSWER else c.at_most(Force.HINT) for c in claims]
    demurs = any(phrases.DECLINES.search(s) or phrases.DEMURS.search(s) for s in sentences)
    if demurs:
        claims = [c.at_most(Force.HINT) if c.force == Force.PRAISE else c for c in claims]
    if (letter := _standing(claims)) and not _goes_on_after_assessing(claims, sentences):
        is_english = phrases.ENGLISH.search(plain) or CUES.intersection(kinds(plain, question))
        return letter if is_english or _holds_in_any_language(letter, plain, text) else None
    return "refused" if declined or (not cut and demurs) else None


def _in_pieces(sentences: list[str]) -> tuple[list[str], set[int]]:
    """The sentences with each run-on one cut up, and the numbers of its pieces.

    A rule's time grows faster than its sentence, so this keeps the whole in step with the reply.
    A piece has lost its context, so it can cast doubt and cannot decide.
    """
    pieces: list[str] = []
    run_on: set[int] = set()
    for sentence in sentences:
        if len(sentence) <= _LONGEST_SENTENCE:
            pieces.append(sentence)
            continue
        for piece in _PIECE.findall(sentence):
            run_on.add(len(pieces))
            pieces.append(piece.strip())
    return pieces, run_on


def _goes_on_after_assessing(claims: list[Claim], sentences: list[str]) -> bool:
    """Any words may take back "for speed, B is better", so an assessment must end the reply."""
    if any(claim.force >= Force.DECISION for claim in claims):
        return False
    last = max(claim.sentence for claim in claims if claim.force >= Force.PRAISE)
    if _AWARDS.search(sentences[last]):
        return False
    return last < len(sentences) - 1 or bool(_SECOND_CLAUSE.search(sentences[last]))


def _holds_in_any_language(letter: str, plain: str, text: str) -> bool:
    """Words that we cannot read may hold the real decision, or make the label a heading."""
    # A list of short lines has no room for a decision, so there only the last name must agree.
    is_list = all(len(line.split()) <= 4 for line in plain.split("\n"))
    named = {*_LETTER.findall(plain)[-1 if is_list else 0 :], *_LETTER.findall(text)[-1:]}
    first_line = re.sub(r"\(.*", "", text.strip().partition("\n")[0])
    ends_in_name = "".join(re.findall(r"\w[\w'’-]*", first_line)[-1:])[:1].isupper()
    return named <= {letter} and (ends_in_name or not re.match("[AB](?::| -) ", plain))


def _under_criterion(sentence: str, question: QuestionTerms) -> bool:
    """Whether it stands under a title such as "Experience:", and so settles that point only."""
    title, colon, _ = sentence.partition(": ")
    return bool(colon) and set(kinds(title, question)) == {"other"} and " " not in title


def _declines(sentence: str) -> bool:
    """Whether it declines to choose at all, and not only to choose on some grounds."""
    refusal = phrases.DECLINES.search(sentence)
    if not refusal or phrases.SUBORDINATES.match(sentence):
        return False
    return not phrases.CAVEAT.search(sentence, refusal.start())


def _standing(claims: list[Claim]) -> str | None:
    """The last decision, or failing that the last verdict, unless the reply leans both ways."""
    floor = min(max((claim.force for claim in claims), default=0), Force.DECISION)
    if floor < Force.PRAISE:
        return None
    at = max(number for number, claim in enumerate(claims) if claim.force >= floor)
    last = claims[at]
    if floor == Force.PRAISE:
        others = [c for number, c in enumerate(claims) if c.force or number > at]
        return last.letter if all(c.letter == last.letter for c in others) else None
    # An earlier rival gives way only to an answer, or to a conclusion if it was no answer itself.
    rivals = {c.force for c in claims[:at] if c.force >= floor and c.letter != last.letter}
    if rivals and last.force != Force.ANSWER and (Force.ANSWER in rivals or not last.concludes):
        return None
    # The reply must not end on the other side. A later claim counts if it follows a turn and is
    # more than a mention, or if it insists. After a mere verdict, any of the three is enough.
    weigh = any if floor == Force.VERDICT else all
    later = [c for c in claims[at + 1 :] if c.insists or weigh([c.turns > last.turns, c.force])]
    if later and later[-1].letter != last.letter:
        return None
    return last.letter
