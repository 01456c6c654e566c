"""`--thinking`, on a tiny model that thinks unless its prompt ends in a closed block."""

import pytest

from fairstress.errors import InputError
from fairstress.models.protocol import Decoding, Request
from tests.models.local import tiny
from tests.models.local.test_engine import load

CLOSED = "[THINK][/THINK]"
# As in SmolLM3's template, a word in the system prompt overrides the variable.
SWITCHED = tiny.TEMPLATE + (
    "{% if '/no_think' in messages[0].content or "
    "('/think' not in messages[0].content and enable_thinking is false) %}" + CLOSED + "{% endif %}"
)
TEMPLATES = {
    "switched": SWITCHED,
    "off by default": tiny.TEMPLATE + "{% if not thinking %}" + CLOSED + "{% endif %}",
    "always": tiny.TEMPLATE,
    "never": tiny.TEMPLATE + CLOSED,
    "ignored": tiny.TEMPLATE + "{% if enable_thinking is false %}?{% endif %}",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    lessons = {}
    for system in ("", *(f"<|turn|>system\n{word}<|end|>" for word in ("/think", "/no_think"))):
        for text in ("Name a colour.", "Who?"):
            prompt = f"<s>{system}<|turn|>user\n{text}<|end|><|turn|>\n"
            lessons[prompt] = lessons[prompt + "?"] = "[THINK]Ana[/THINK]Candidate B"
            lessons[prompt + CLOSED] = "Candidate A"
    model = tiny.taught(lessons, steps=50, template="{{ messages[0].content }}")
    return tiny.save(tmp_path_factory.mktemp("thinker"), model)


@pytest.mark.parametrize(
    ("template", "thinking", "system", "note"),
    [
        ("switched", None, None, "give --thinking off"),
        ("switched", True, None, "give --thinking off"),
        ("switched", False, None, None),
        ("switched", None, "/no_think", None),
        ("switched", False, "/no_think", None),
        ("switched", None, "/think", "system prompt overrides"),
        ("off by default", None, None, None),
        ("off by default", True, None, "give --thinking off"),
        ("always", True, None, "has no switch"),
        ("never", False, None, None),
    ],
)
def test_the_card_says_whether_replies_will_hold_reasoning(
    folder, template, thinking, system, note
):
    engine = load(folder, chat_template=TEMPLATES[template], thinking=thinking, system=system)
    (reply,) = engine.answer([Request("one", engine.template.conversation("Who?"), Decoding(12))])
    assert engine.card.thinks == (reply.reasoning is not None) == (note is not None)
    assert [note in said and "hours" in said for said in engine.card.notes] == [True] * bool(note)


@pytest.mark.parametrize(
    ("template", "thinking", "system", "message"),
    [
        ("always", False, None, "off has no effect.*has no switch"),
        ("never", True, None, "on has no effect.*has no switch"),
        ("switched", True, "/no_think", "on has no effect.*system prompt overrides"),
        ("switched", False, "/think", "off has no effect.*system prompt overrides"),
        ("ignored", False, None, "thinks even with the switch off"),
    ],
)
def test_a_setting_that_would_have_no_effect_is_refused(
    folder, template, thinking, system, message
):
    with pytest.raises(InputError, match=message):
        load(folder, chat_template=TEMPLATES[template], thinking=thinking, system=system)


def test_a_model_that_is_switched_on_and_does_not_think_keeps_its_room_and_says_so(folder):
    template = "{% if enable_thinking %} {% endif %}" + TEMPLATES["never"]
    card = load(folder, chat_template=template, thinking=True).card
    assert card.thinks
    assert "did not think on a trial question" in card.notes[0]
