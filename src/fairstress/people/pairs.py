"""Take people's own identities out of the profiles in a cases file of pairs."""

from fairstress.formats.cases.columns import PROFILES
from fairstress.formats.cases.draft import Draft, Row
from fairstress.formats.cases.scenarios import BLANKS, unusable
from fairstress.people.identity.profiles import Owner, Slotted, owner_of, slotted, without_others
from fairstress.people.identity.tally import EditTally
from fairstress.people.identity.years import with_year_slots


def replace_identities(draft: Draft) -> list[str]:
    """Put slots into each profile, and return the cautions. A case that fails is left out."""
    tally, kept = EditTally(), []
    for row in draft.rows:
        profiles = _edited(row)
        if faults := {fault for profile in profiles.values() for fault in profile.faults}:
            tally.leave_out(row.place, faults)
            continue
        kept.append(row)
        for name, profile in profiles.items():
            row.cells[name] = with_year_slots(profile.text)
            tally.add(profile)
    draft.rows, draft.left_out = kept, tally.left_out
    for reason in (*tally.reasons("case"), *tally.details()):
        if kept:
            draft.caution("", reason)
        else:
            draft.fault("", reason)
    return list(tally.cautions())


def _edited(row: Row) -> dict[str, Slotted]:
    profiles = {}
    for name in PROFILES:
        text = row.cells.get(name)
        if isinstance(text, str) and not unusable(name, text) and text.lower() not in {"", *BLANKS}:
            profiles[name] = without_others(slotted(text, owner_of(Owner(), [text], text)))
    return profiles
