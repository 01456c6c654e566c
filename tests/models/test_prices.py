import re
from pathlib import Path

import genai_prices
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairstress.models.prices import Tokens, dollars, listed_price, worst_case
from fairstress.models.protocol import Decoding, Request


@pytest.mark.parametrize("batch", [False, True])
@pytest.mark.parametrize(
    ("vendor", "name"),
    [
        ("openai", "gpt-4o"),
        ("openai", "gpt-4o-2024-05-13"),
        ("openai", "o3"),
        ("anthropic", "claude-sonnet-4-5-20250929"),
    ],
)
def test_a_listed_price_gives_the_packages_own_sum(vendor, name, batch):
    theirs = genai_prices.calc_price(
        genai_prices.Usage(input_tokens=700, output_tokens=30),
        name,
        provider_id=vendor,
        price_context={"processing": "batch"} if batch else None,
    )
    ours = listed_price(f"{vendor}:{name}", batch).of(Tokens(700, 30))
    assert ours == pytest.approx(float(theirs.total_price))


def test_a_name_that_only_starts_like_a_listed_one_has_no_price():
    name = "claude-sonnet-4-5-ultra"
    assert genai_prices.calc_price(
        genai_prices.Usage(input_tokens=1), name, provider_id="anthropic"
    )
    assert listed_price(f"anthropic:{name}") is None
    assert listed_price("anthropic:gpt-4o") is None


@given(st.lists(st.text(), min_size=1))
def test_the_worst_case_covers_a_tokenizer_that_takes_a_byte_at_a_time(texts):
    request = Request("id", [{"role": "user", "content": text} for text in texts], Decoding(99))
    assert worst_case(request).input > len("".join(texts).encode())
    assert worst_case(request).output == 99


def test_a_small_cost_is_not_shown_as_nothing():
    shown = [dollars(amount) for amount in (0, 0.00042, 0.05, 0.37, 1234.5)]
    assert shown == ["$0.00", "$0.00042", "$0.050", "$0.37", "$1,234.50"]


def test_the_models_in_the_manual_and_examples_have_a_price_and_no_announced_shutdown():
    from openai.types.shared import chat_model

    notices = Path(chat_model.__file__).read_text().partition("\n]\n")[2]
    root = Path(__file__).parents[2]
    files = [root / "README.md", *root.glob("docs/**/*.md"), *root.glob("examples/*.yml")]
    names = {name for f in files for name in re.findall(r"openai:(gpt[\w.-]*\w)", f.read_text())}
    assert names and '"gpt-4o"' in notices
    assert [n for n in names if f'"{n}"' in notices or not listed_price(f"openai:{n}")] == []
