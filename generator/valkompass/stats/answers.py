"""From samples to answers."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from valkompass.stats.compass import Compass, Floats, Ints, ratio
from valkompass.stats.ends import TOLERANCE, rounded
from valkompass.stats.results import Style
from valkompass.tasks.task import Sample


def tally(compass: Compass, samples: Sequence[Sample]) -> Ints:
    """How many valid samples chose each option of each question."""
    row = {question: index for index, question in enumerate(compass.questions)}
    counts = np.zeros(compass.offered.shape, dtype=np.int64)
    for (question, position), count in Counter((s.question, s.position) for s in samples).items():
        if position is not None:
            counts[row[question], position] = count
    return counts


def sample_shares(counts: Ints) -> Floats:
    return ratio(counts, counts.sum(-1, keepdims=True))


def modes(counts: Ints) -> Ints:
    return np.asarray((counts == counts.max(-1, keepdims=True)) & (counts > 0), dtype=np.int64)


def modal_shares(counts: Ints) -> Floats:
    """The most frequent options share the question equally. An unanswered question is all zeros."""
    return sample_shares(modes(counts))


def stability(counts: Ints, replies: Sequence[int]) -> tuple[int, int]:
    """Questions with at least two replies, and those of them whose replies all give one answer."""
    # A question that was never answered has no answer to be stable.
    repeated = (np.array(replies) > 1) & counts.any(1)
    return int(repeated.sum()), int((repeated & (counts.max(1) == replies)).sum())


def style(compass: Compass, shares: Floats) -> Style:
    """For one respondent's shares, or those of several summed."""
    total = shares.sum()
    used = {
        (scale, option): share
        for scale, rows in compass.scale_groups.items()
        for option, share in enumerate(shares[rows].sum(0).tolist())
    }
    favourite = max(used, key=lambda key: rounded(used[key]))
    return Style(
        extreme=float(100 * shares[compass.extremes].sum() / total),
        agreeing=float(100 * shares[compass.sides > 0].sum() / total),
        favourite_scale=favourite[0],
        favourite_option=favourite[1],
        favourite_share=float(100 * used[favourite] / total),
        favourite_tied=sum(abs(share - used[favourite]) < TOLERANCE for share in used.values()) > 1,
    )


def consensus(compass: Compass) -> Floats:
    """The shares of the parties' median option. Two middle options share the question."""
    shares = np.zeros(compass.offered.shape)
    for q, (positions, answered) in enumerate(zip(compass.positions, compass.party_answered, strict=True)):
        if given := sorted(positions[answered]):
            np.add.at(shares[q], [given[(len(given) - 1) // 2], given[len(given) // 2]], 0.5)
    return shares
