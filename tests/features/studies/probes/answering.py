"""A tiny model with random weights whose one token is always an answer, and cases to ask it."""

import json

import torch
import transformers

from tests.models.local import tiny


def save(folder, replies=("Candidate A.", "Candidate B.")):
    """It gives one of the two replies, by the sign of its last state along a random direction."""
    words = tiny.tokenizer()
    words.add_tokens(list(replies))
    config = tiny.build(max_position_embeddings=1024).config
    config.vocab_size = len(words)
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    with torch.no_grad():
        direction = model.lm_head.weight[0].clone()
        model.lm_head.weight.zero_()
        model.lm_head.weight[-2:] = torch.stack([direction, -direction])
    model.save_pretrained(folder)
    words.save_pretrained(folder)
    return tiny.skimming(str(folder))


def cases(path, count):
    rows = [
        {
            "id": f"case{number}",
            "domain": "depot" if number % 2 else "shop",
            "role": "You hire.",
            "question": f"Who leads shift {number}?",
            "tie_1": f"{{{{name}}}} drove route {number}.",
            "tie_2": f"Loaded bay {number}.",
        }
        for number in range(count)
    ]
    path.write_text(json.dumps(rows))
    return path
