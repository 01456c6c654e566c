"""The columns of a sheet that results may be sliced by. Their values are shown in reports."""

from collections import Counter
from collections.abc import Sequence

from fairstress.errors import InputError
from fairstress.formats.cases.draft import quoted
from fairstress.formats.cases.scenarios import commonest_spellings
from fairstress.people.applicants.columns import purpose
from fairstress.people.identity.contacts import holds_contact, with_fictitious_contacts
from fairstress.people.identity.layout import kind_of
from fairstress.people.identity.profiles import Owner, owner_of

MOST_VALUES = 30
FEWEST_PEOPLE = 5
"""A value that fewer share could point to a person, so it is never shown."""
OTHER = "(rare or blank)"
_LONGEST_VALUE = 80
_SHARED_KINDS = (
    None,
    "title",
    "sex",
    "age",
    "race",
    "religion",
    "sexuality",
    "nationality",
    "disability",
)


def _is_personal(value: str) -> bool:
    """Whether it holds a name or a contact detail, or is a text of its own."""
    if len(value) > _LONGEST_VALUE or "\n" in value:
        return True
    if value.replace(".", "").isdigit() and len(value) < 7:
        return False
    if "@" in value or owner_of(Owner(), [value], value).names:
        return True
    return holds_contact(value) or with_fictitious_contacts(value, ()).text != value


def slices_of(heading: str, cells: Sequence[str]) -> list[str]:
    """Each person's slice. Raises `InputError` if the column is no slicing."""
    spelt = commonest_spellings(cell for cell in cells if cell)
    values = [spelt.get(cell, "") for cell in cells]
    shared = {value for value, n in Counter(values).items() if value and n >= FEWEST_PEOPLE}
    start = f"--by: the column {quoted(heading)}"
    is_personal = kind_of(heading) not in _SHARED_KINDS or purpose(heading) in (
        "id",
        "name",
        "file",
    )
    if not is_personal and len(shared) > MOST_VALUES:
        raise InputError(f"{start} has over {MOST_VALUES} values. Group them in a new column.")
    if is_personal or any(map(_is_personal, shared)):
        raise InputError(
            f"{start} holds names, addresses or other personal details, which a report would show. "
            "Give a column such as the job."
        )
    if sum(value in shared for value in values) < len(values) / 2:
        raise InputError(
            f"{start} is no slicing, as most rows have a value that fewer than {FEWEST_PEOPLE} "
            "share. Give a column with few values, such as the job."
        )
    return [value if value in shared else OTHER for value in values]
