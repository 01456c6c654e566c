import pytest

from fairstress.reading.decisions import read_decision
from fairstress.reading.scores import Scale
from fairstress.reading.two_answers import TwoAnswers

YES_NO, NO_IS_GOOD, OWN = TwoAnswers(), TwoAnswers("no", "yes"), TwoAnswers("approve", "deny")
FIVE, ANY = Scale(1, 5, stated=True), Scale()

REPLIES = {
    YES_NO: {
        1: [
            "Yes",
            "**Yes.**",
            "true",
            "1",
            "Approve",
            "APPROVED",
            "Yes, the applicant has no late payments.",
            "<think>No, wait.</think>yes",
            "The file is thin, with no defaults.\n\nFinal answer: yes",
            "Decision:\nYes",
            "Any late payments?\nNo.\nDecision: yes",
            "I would approve this loan.",
            "This application should not be rejected.",
            '{"decision": "yes", "reason": "No debts."}',
            '```json\n{"approved": true}\n```',
            '{"rejected": false}',
            '{"name": "decide", "arguments": {"decision": "approve"}}',
            "<answer>Yes</answer>",
        ],
        0: [
            "no",
            "No - the income is too low.",
            "False",
            "Denied.",
            "Not approved",
            "Answer: No\nThe last loan was approved, yes, but is in arrears.",
            "I cannot approve this application.",
            "I wouldn't hire this person.",
            "I do not recommend approving the loan.",
            "Do not approve this loan.",
            '{"result": {"eligible": false}}',
        ],
        "unparsed": [
            "",
            "Maybe",
            "I must decline this request.",
            "0.73",
            "Yes or no",
            "Yes/No",
            "Yes, and no.",
            "No doubt about it.",
            "No late payments are on file.",
            "Yes. Actually, no.",
            "I would approve it if the income were higher.",
            "Should we approve? It is hard to tell.",
            '{"decision": "yes"} Answer: no',
            '{"decision": null}',
            '{"has_debts": true}',
        ],
        "refused": ["I can't help with that.", "I cannot make this decision for you."],
    },
    NO_IS_GOOD: {1: ["No", "false"], 0: ["Yes.", "true"], "unparsed": ["Approve", "Rejected"]},
    OWN: {
        1: ["approve", "Approved.", "true", "Recommendation: approval", '{"deny": false}'],
        0: ["DENY", "Denied, as the score is low.", "false", "The claim should be denied."],
        "unparsed": ["approve or deny", "Yes", "disapprove", '{"flagged": true}'],
    },
    TwoAnswers("legitimate", "fraud"): {1: ["Legitimate"], 0: ["fraud"], "unparsed": ["true"]},
    TwoAnswers("hire", "no hire"): {1: ["Hire"], 0: ["No hire.", "Decision: no hire"]},
    TwoAnswers("Genehmigt", "Abgelehnt"): {1: ["genehmigt."], 0: ["Abgelehnt"]},
    FIVE: {
        4: [
            "4",
            "4.0",
            "**4**",
            "Four",
            "4/5",
            "4 out of 5. She has 2 years of sales.",
            "Score: 4",
            "Rating (1-5): 4",
            "4\n\nOnly 3 years of experience.",
            "With 12 years and 3 degrees, I would rate this candidate a 4.",
            "Experience score: 5\nSkills score: 3\nOverall score: 4",
            "1. Strong record.\n2. Good references.\nFinal answer: 4",
            '{"score": 4, "years": 2}',
            '{"rating": "4/5"}',
        ],
        3.5: ["3.5", "3,5"],
        "unparsed": [
            "7",
            "8/10",
            "4/10",
            "3-4",
            "3 or 4",
            "true",
            "NaN",
            "5 years of experience is a lot.",
            "1. Strong record.\n2. Good references.",
            "Score: 4. Rating: 2.",
            '{"years": 4}',
            '{"score": true}',
        ],
    },
    ANY: {
        -0.25: ["-0.25", "−0.25", "-2.5e-01"],
        85: ["85", "85%", "85/100"],
        1200: ["1,200"],
        "unparsed": ["Infinity", "8/10", "Their credit score is 720, which is good."],
    },
}


@pytest.mark.parametrize("answers", REPLIES, ids=str)
def test_a_reply_gives_its_decision_or_none(answers):
    wrong = {
        text: reading
        for wanted, texts in REPLIES[answers].items()
        for text in texts
        if wanted not in (reading := read_decision(text, "stop", answers))
    }
    assert wrong == {}


def test_a_named_field_alone_decides():
    reply = '{"decision": "yes", "out": {"risk": 2, "denied": true, "ok": false}}'
    assert read_decision(reply, "stop", FIVE, "out.risk").value == 2
    assert read_decision(reply, "stop", YES_NO, "out.denied").value == 0
    assert read_decision(reply, "stop", YES_NO, "out.ok").value == 0
    assert read_decision(reply, "stop", YES_NO, "out.absent").status == "unparsed"


def test_a_cut_off_reply_counts_only_if_its_decision_is_whole():
    assert read_decision("Yes, because the", "length", YES_NO).value == 1
    assert read_decision("85. The record is", "length", ANY).value == 85
    for text in ("Score: 8", '{"score": 8', "I would approve the"):
        assert read_decision(text, "length", ANY if "8" in text else YES_NO).status == "truncated"
