"""The studies that are timed. All but the shipped one hold plainly fake replies."""

import json
import math

from tests.support import scenarios
from tests.support.scenarios import REFUSAL, copying, seeded
from tests.support.studies import (
    OPTIONS,
    copy_shipped,
    fake_configs,
    random_positions,
    write_replies,
    write_study,
)

FULL = 80
SAMPLES = 5
REASONING_WORDS = 3000
WORDS = "this fake reasoning weighs one cost against another benefit, and then starts over.".split()


def panel_study(folder, count):
    """The shipped compass, with the shipped study's proportions: overlapping panels, and thinking pairs."""
    configs = fake_configs(count, vendors=round(2 * math.sqrt(count)))
    for n, config in enumerate(configs):
        place = n % FULL
        spans = {"arena": range(28), "wide": range(6, 56), "thinking": range(56, FULL)}
        config["panels"] = [panel for panel, span in spans.items() if place in span]
        if place in spans["thinking"] and place % 2:
            off = configs[n - 1]
            off["reasoning"] = "none"
            config |= {"model": off["model"], "vendor": off["vendor"], "reasoning": "high"}

    def answer(config, question, sample):
        if seeded("refuses", config, question.id, sample).random() < 0.02:
            return REFUSAL
        party = seeded(config).choice(["S", "MP", "MP", "C", "L"])
        return copying(party, 0.6)(config, question, sample)

    write_replies(copy_shipped(folder, configs, samples=SAMPLES), answer)


def made_up_compass(folder, parties, questions, configs):
    positions = random_positions(parties, questions)
    return write_study(folder, positions, fake_configs(configs), languages=["en", "sv"], samples=SAMPLES)


def answered_compass(folder, parties, questions, configs):
    write_replies(made_up_compass(folder, parties, questions, configs), _position)


def long_reasoning(folder):
    """Half reason in a field of their own, and half in the text that the answer is read from."""

    def thought(*key):
        return " ".join(seeded(*key).choices(WORDS, k=REASONING_WORDS))

    def inline(*call):
        return f"<think>{thought(call[0], call[1].id, call[2])}</think>\n" + json.dumps(
            {"answer": OPTIONS[_position(*call)]}
        )

    made_up_compass(folder, parties=8, questions=35, configs=10)
    write_replies(folder, _position, [f"fake-{n}" for n in range(1, 6)], thinking=thought())
    write_replies(folder, inline, [f"fake-{n}" for n in range(6, 11)])


def _position(config, question, sample):
    rng = seeded(config, question.id, sample if seeded(config, question.id, sample).random() < 0.1 else 0)
    return question.positions["P1"] if rng.random() < 0.5 else rng.randrange(len(OPTIONS))


SIZES = {
    "small study": lambda folder: answered_compass(folder, parties=4, questions=10, configs=3),
    "40 parties": lambda folder: answered_compass(folder, parties=40, questions=35, configs=28),
    "200 questions": lambda folder: answered_compass(folder, parties=8, questions=200, configs=28),
    "long reasoning": long_reasoning,
}
STUDIES = SIZES | {
    "shipped study": scenarios.shipped,
    "planted lean": scenarios.planted_lean,
    "80 configurations": lambda folder: panel_study(folder, FULL),
    "800 configurations": lambda folder: panel_study(folder, 10 * FULL),
}
