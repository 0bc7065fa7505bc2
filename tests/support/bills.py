"""Made-up token counts, skewed, and different for each question and configuration."""

import json
import random
import re
import statistics
from collections import Counter
from typing import NamedTuple

from tests.support.fake_openrouter.replies import completion, options_of
from valkompass.fetch.projection import OPTION, THINKING, UNSEEN_THINKING_TOKENS, independent_sum, project
from valkompass.fetch.trial import dealt, hand_size

QUESTIONS, SAMPLES, TOKEN_CAP = 35, 5, 16_000
PLAIN_CALL = 27  # a prompt and a bare answer, counted in output tokens
# Each gives one of three factors of a call's thinking: the question's, the model's on it, and its own.
# The range's constants were chosen with these in view.
TUNED_ON = {
    "log-normal": lambda rng: rng.lognormvariate(0, 0.55),
    "mild gamma": lambda rng: rng.gammavariate(8, 1 / 8),
    "gamma": lambda rng: rng.gammavariate(2, 1 / 2),
    "Weibull": lambda rng: rng.weibullvariate(1, 1.3),
    "Pareto": lambda rng: rng.paretovariate(2.2) / 2,
    "often no thinking": lambda rng: rng.gammavariate(4, 1 / 4) * (rng.random() < 0.75),
    "rare runaways": lambda rng: rng.uniform(0.6, 1.4) * (15 if rng.random() < 0.02 else 1),
}
# These were written once the constants were fixed.
HELD_OUT = {
    "log-logistic": lambda rng: (rng.expovariate(1) / rng.expovariate(1)) ** 0.3,
    "half-normal": lambda rng: 0.2 + abs(rng.gauss(0, 1)),
    "inverse gamma": lambda rng: 2.5 / rng.gammavariate(3.5, 1),
    "log-uniform": lambda rng: 3 ** rng.uniform(-1, 1),
    "two speeds": lambda rng: rng.triangular(0.4, 1) * (4 if rng.random() < 0.15 else 1),
}
SHAPES = TUNED_ON | HELD_OUT


class Outcome(NamedTuple):
    held: float  # the share of studies whose range held the final bill
    width: float  # the median of high over low


def thinking_tokens(rng, shape, configs, questions=QUESTIONS, samples=SAMPLES):
    """By configuration, question and sample."""
    factor = SHAPES[shape]
    hardness = [factor(rng) for _ in range(questions)]
    return [
        [
            [min(round(typical * factor(rng)), TOKEN_CAP - 12) for _ in range(samples)]
            for typical in [level * hard * factor(rng) for hard in hardness]
        ]
        for level in [10 ** rng.uniform(2, 3.4) for _ in range(configs)]
    ]


def simulate(shape, configs, studies, seed):
    rng, held, widths = random.Random(f"{seed} {shape} {configs}"), 0, []
    names = {str(number): number for number in range(QUESTIONS)}
    hands = [[names[name] for name in dealt(names, turn)[: hand_size(QUESTIONS)]] for turn in range(configs)]
    for _ in range(studies):
        rest, parts = 0, []
        for hand, tokens in zip(hands, thinking_tokens(rng, shape, configs), strict=True):
            price = 10 ** rng.uniform(-0.5, 1.7)
            tried = [price * (PLAIN_CALL + tokens[question][0]) for question in hand]
            rest += price * (QUESTIONS * SAMPLES * PLAIN_CALL + sum(map(sum, tokens))) - sum(tried)
            thought = any(tokens[question][0] for question in hand)
            expected, unseen = (THINKING, 0) if thought else (OPTION, price * UNSEEN_THINKING_TOKENS)
            calls, ceiling = QUESTIONS * SAMPLES - len(hand), price * (PLAIN_CALL + TOKEN_CAP)
            parts.append(project([[cost] for cost in tried], calls, expected, ceiling, unseen))
        low, _, high = independent_sum(parts)
        held += low <= rest <= high
        widths.append(high / low)
    return Outcome(held / studies, statistics.median(widths))


def billing(tokens, prices):
    """A script for the loopback server. Both are by model, and a question's samples are used in turn."""
    asked = Counter()

    def script(call):
        number = int(re.search(r"\d+", call.question)[0])
        thought = tokens[call.model][number - 1][asked[call.model, number]]
        asked[call.model, number] += 1
        cost = prices[call.model] * (PLAIN_CALL + thought)
        content = json.dumps({"answer": options_of(call.body)[0]})
        return completion(content, cost, tokens=12 + thought, reasoning_tokens=thought)

    return script
