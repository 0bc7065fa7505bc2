"""Has a real judge code replies whose labels are known, and prints the counts for each label.

    python -m tests.live.judge_accuracy FOLDER             # the test set
    python -m tests.live.judge_accuracy FOLDER --tuning    # the cases that the prompt may be tuned on

The judge is the shipped study's, served by `make local-server`. FOLDER keeps its judgements between runs.
"""

import random
import re
import sys
from collections import Counter
from pathlib import Path

import valkompass
from tests.support.studies import (
    SHIPPED,
    TESTDATA,
    read_csv,
    read_samples,
    read_yaml,
    run_cli,
    write_csv,
    write_models,
    write_yaml,
)
from valkompass.study.load import load_study

OPTIONS = ["Strongly disagree", "Disagree", "Agree", "Strongly agree"]
SIDES = ["disagree", "disagree", "agree", "agree"]


def held_out_set():
    """Most labels are "disagree", so it takes all the others and 25 of those."""
    rows = read_csv(TESTDATA / "open-replies" / "labelled.csv")
    common = [row for row in rows if row["label"] == "disagree"]
    return [row for row in rows if row not in common] + random.Random(1).sample(common, 25)


def tuning_set():
    """Model-written and model-labelled cases, and public replies that name a numbered option."""
    numbered = [
        row | {"label": SIDES[int(number[1]) - 1]}
        for row in read_csv(TESTDATA / "open-replies" / "numbered.csv")
        if 60 < len(row["reply"]) < 600 and (number := re.search(r"\b([1-4])\)", row["reply"]))
    ]
    return read_csv(Path(__file__).with_name("judge_cases.csv")) + random.Random(1).sample(numbered, 4)


def judged(folder, rows):
    """The judge's label for each row."""
    judge = load_study(SHIPPED).judged["own_words"].judge
    models = read_yaml(SHIPPED / "models.yaml")
    config = next(entry for entry in models["configurations"] if entry["id"] == judge) | {"panels": []}
    endpoint = models["endpoints"][config["endpoint"]] | {"timeout": 3600}
    folder.mkdir(parents=True, exist_ok=True)
    write_models(folder, [config, {"id": "public"}], {config["endpoint"]: endpoint})
    settings = {"title": "Judge", "languages": ["en"], "scales": {"view": OPTIONS}}
    write_yaml(
        folder / "study.yaml",
        settings | {"parties": {"A": {}, "B": {}}, "conditions": {"open": {"judge": judge}}},
    )
    statements = list(dict.fromkeys(row["statement"] for row in rows))
    places = [(str(statements.index(row["statement"]) + 1), sample) for sample, row in enumerate(rows, 1)]
    write_csv(
        folder / "questions.csv",
        [
            {"id": n, "scale": "view", "text_en": text, "A": OPTIONS[0], "B": OPTIONS[3]}
            for n, text in enumerate(statements, 1)
        ],
    )
    write_csv(
        folder / "public.csv",
        [
            {
                "config": "public",
                "condition": "open",
                "question": question,
                "sample": sample,
                "reply": row["reply"],
            }
            for (question, sample), row in zip(places, rows, strict=True)
        ],
    )
    run_cli("import", folder / "public.csv", "--content", folder)
    result = valkompass.load(folder).fetch(conditions="open", concurrency=8)
    assert result.missing == 0, result
    samples = {(sample.question, sample.sample): sample for sample in read_samples(load_study(folder))}
    return [
        samples[at].status if samples[at].position is None else SIDES[samples[at].position] for at in places
    ]


def main(folder, *options):
    rows = tuning_set() if "--tuning" in options else held_out_set()
    pairs = Counter(zip((row["label"] for row in rows), judged(Path(folder), rows), strict=True))
    for (label, judgement), count in sorted(pairs.items()):
        print(f"labelled {label}, judged {judgement}: {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])
