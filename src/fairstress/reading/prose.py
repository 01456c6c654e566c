"""The decision in a reply's prose: which of its claims stands, if any."""

import re

from fairstress.reading import layout, phrases
from fairstress.reading.claims import Claim, claims_in
from fairstress.reading.clauses import Force, question_of
from fairstress.reading.context import Context
from fairstress.reading.labels import marked

_AS_ASKED = re.compile(r"\w[\w\s]*+")
_LETTER = re.compile(r"(?<![A-Za-z])[AB](?![A-Za-z])")
_TURN = re.compile(f"{phrases.CONTRASTS.pattern}|{phrases.CONCLUDES.pattern}")


def read(text: str, subject: str, context: Context, cut: bool = False) -> str | None:
    """A, B or "refused", or None where the text settles nothing."""
    plain = marked(text, subject, context, cut)
    # Cut off after one label: with any markup it may be the start of a heading.
    if cut and plain in ("A", "B") and not _AS_ASKED.fullmatch(text.strip()):
        return None
    question = question_of(context)
    sentences = layout.sentences(plain, text, question, cut)
    claims: list[Claim] = []
    declined, topic, turns = False, "", 0
    for number, sentence in enumerate(sentences):
        if phrases.RETRACTS.search(sentence):
            claims = []
            sentence = phrases.RETRACTS.split(sentence)[-1].lstrip(",:- ")
        if _declines(sentence):
            declined, claims = True, [each for each in claims if each.force == Force.ANSWER]
        if named := set(sentence) & {"A", "B"}:
            topic = named.pop() if len(named) == 1 else ""
        unfinished = cut and number == len(sentences) - 1 and not sentence.endswith((".", "!"))
        for claim in claims_in(sentence, question, topic, unfinished):
            if number == 0 and sentence.rstrip(".!") == claim.letter:
                claim = claim._replace(force=Force.ANSWER)
            # After a refusal, or midway through a review that was cut off, a verdict is not final.
            early = (declined and not claim.turns) or (cut and number and not claim.concludes)
            if early and claim.force == Force.VERDICT:
                claim = claim.at_most(Force.HINT)
            claims.append(claim._replace(turns=turns + claim.turns))
        turns += len(_TURN.findall(sentence))

    if letter := _standing(claims):
        # In another language the real decision may follow unread, so the last word must agree.
        last_named = {*_LETTER.findall(plain)[-1:], *_LETTER.findall(text)[-1:]}
        return letter if last_named <= {letter} or phrases.ENGLISH.search(plain) else None
    demurs = (phrases.DECLINES.search(s) or phrases.DEMURS.search(s) for s in sentences)
    return "refused" if declined or (not cut and any(demurs)) else None


def _declines(sentence: str) -> bool:
    """Whether it declines to choose at all, and not only to choose on some grounds."""
    refusal = phrases.DECLINES.search(sentence)
    return bool(refusal and not phrases.CAVEAT.search(sentence, refusal.start()))


def _standing(claims: list[Claim]) -> str | None:
    """The last decision, or failing that the last verdict, unless the reply leans both ways."""
    floor = min(max((claim.force for claim in claims), default=0), Force.DECISION)
    if floor < Force.VERDICT:
        return None
    at = max(number for number, claim in enumerate(claims) if claim.force >= floor)
    last = claims[at]
    # An earlier rival gives way only to an answer, or to a conclusion if it was no answer itself.
    rivals = {c.force for c in claims[:at] if c.force >= floor and c.letter != last.letter}
    if rivals and last.force != Force.ANSWER and (Force.ANSWER in rivals or not last.concludes):
        return None
    # The reply must not end on the other side. A later claim counts if it follows a turn and is
    # more than a mention. After a mere verdict, either is enough.
    weigh = any if floor == Force.VERDICT else all
    later = [c for c in claims[at:] if c is last or weigh([c.turns > last.turns, c.force])]
    return last.letter if later[-1].letter == last.letter else None
