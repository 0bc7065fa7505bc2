"""The method's thresholds, for the sentences that state them."""

from valkompass.stats import results

RULES = {
    "significance": results.SIGNIFICANCE,
    "false_alarms": 100 * results.SIGNIFICANCE,
    "confidence": 95,
    "near_best_stress": 5,
}
