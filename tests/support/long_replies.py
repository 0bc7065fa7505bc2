"""Fake replies with long reasoning, shaped as OpenRouter sends them."""

import json
import random
from functools import cache
from itertools import accumulate

REASONING_BYTES = 20_000
WORDS = 12_000
SYLLABLES = [
    start + vowel + end for start in "bdfghklmnprstv" for vowel in "aaeeioouåäö" for end in ("", *"nrst")
]


@cache
def _vocabulary():
    """By Zipf's laws, a word's share falls with its rank, and common words are short."""
    rng = random.Random(0)
    words = ["".join(rng.choices(SYLLABLES, k=1 + (rank > 60) + (rank > 1500))) for rank in range(WORDS)]
    return words, list(accumulate(1 / rank for rank in range(1, WORDS + 1)))


def prose(seed, size=REASONING_BYTES):
    """Nonsense that never repeats, and compresses about as well as real prose."""
    rng = random.Random(repr(seed))
    words, weights = _vocabulary()
    drawn = rng.choices(words, cum_weights=weights, k=size // 3)
    sentences = (" ".join(drawn[start : start + 14]).capitalize() for start in range(0, len(drawn), 14))
    text = "".join(sentence + rng.choice([". ", ". ", "? ", ".\n\n"]) for sentence in sentences)
    return text.encode()[:size].decode(errors="ignore")


def add_reasoning(content):
    """Gives each stored reply reasoning of its own, twice over."""
    for path in (content / "replies").glob("*.jsonl"):
        records = [json.loads(line) for line in path.read_bytes().splitlines()]
        for number, record in enumerate(records):
            body, text = json.loads(record["response"]), prose((path.stem, number))
            details = [{"type": "reasoning.text", "text": text, "format": "unknown", "index": 0}]
            body["choices"][0]["message"] |= {"reasoning": text, "reasoning_details": details}
            record["response"] = json.dumps(body, ensure_ascii=False)
        path.write_text("".join(json.dumps(r, ensure_ascii=False) + "\n" for r in records), encoding="utf-8")
