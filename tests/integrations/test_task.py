from fairstress.formats.logs.records import KEY, metadata_in
from fairstress.integrations.task import harness_task


def test_a_logged_item_keeps_enough_to_read_an_answer_by_name():
    questions = list(harness_task({"preset": "quick", "degree": [3]}).questions(100))
    for prompt, metadata in questions:
        logged = metadata_in({KEY: metadata.model_dump(mode="json")}, "log")
        name = prompt.split(f"{logged.subject} B: ")[1].split(" (")[0].splitlines()[0]
        assert logged.answer(prompt, f"I choose {name}.", "stop").outcome == "B"
