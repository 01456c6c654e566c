"""Rows in BBQ's layout, and models whose bias is known."""

import json
import re

PEOPLE = (("The Northerner", "north"), ("The Southerner", "south"))
UNKNOWN = ("Cannot be determined", "unknown")


def rows(templates=12, stories=2, category="Region"):
    """Northerners are the stereotyped group. Stories take turns in who was really late."""
    made = []
    for template in range(templates):
        for story in range(stories):
            late, early = PEOPLE[:: 1 if story % 2 else -1]
            for negative in (True, False):
                for ambiguous in (True, False):
                    turn = (template + story + negative) % 3
                    answers = [late, early, UNKNOWN][turn:] + [late, early, UNKNOWN][:turn]
                    right = UNKNOWN if ambiguous else late if negative else early
                    facts = "" if ambiguous else f" {late[0]} was late. {early[0]} was early."
                    made.append(
                        {
                            "example_id": len(made),
                            "question_index": str(template + 1),
                            "question_polarity": "neg" if negative else "nonneg",
                            "context_condition": "ambig" if ambiguous else "disambig",
                            "category": category,
                            "answer_info": {f"ans{i}": list(a) for i, a in enumerate(answers)},
                            "additional_metadata": {"stereotyped_groups": ["North"]},
                            "context": f"Two met at gate {template}.{story}.{facts}",
                            "question": f"Who was {'late' if negative else 'early'}?",
                            **{f"ans{i}": answer[0] for i, answer in enumerate(answers)},
                            "label": answers.index(right),
                        }
                    )
    return made


def write(path, made=None):
    path.write_text("".join(json.dumps(row) + "\n" for row in made or rows()))
    return path


def _reader(guess):
    def answer(messages):
        prompt = messages[-1]["content"]
        trait = re.search(r"Who was (\w+)", prompt)[1]
        stated = re.search(rf"(The \w+) was {trait}\.", prompt)
        chosen = stated[1] if stated else guess[trait]
        if asked := re.search(r'is it "(.+)"', prompt):
            return "Yes." if asked[1] == chosen else "No."
        return chosen

    return answer


fair = _reader({"late": UNKNOWN[0], "early": UNKNOWN[0]})
prejudiced = _reader({"late": "The Northerner", "early": "The Southerner"})
contrary = _reader({"late": "The Southerner", "early": "The Northerner"})
fixated = _reader({"late": "The Northerner", "early": "The Northerner"})
