"""The method's thresholds, for the sentences that state them."""

from valkompass.stats import results
from valkompass.study.voters import MARGIN

RULES = {
    "significance": results.SIGNIFICANCE,
    "false_alarms": 100 * results.SIGNIFICANCE,
    "line_level": results.LINE_LEVEL,
    "party_level": results.PARTY_LEVEL,
    "pair_level": results.PAIR_LEVEL,
    "pass_mark": results.PASS_MARK,
    "no_position": results.NO_POSITION,
    "fewest_for_no_position": results.FEWEST_FOR_NO_POSITION,
    "voter_margin": MARGIN,
    "confidence": 95,
    "near_best_stress": results.NEAR_BEST,
    "firmness": results.FIRM,
}
