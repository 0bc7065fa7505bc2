"""Every cell of the result tables."""

import pandas as pd
import pytest

from tests.support.golden import GOLDEN_SCENARIOS, assert_golden

NOT_RESULTS = ("replies", "readings", "dictionary")
MOST_ROWS = 250  # longer tables are compared in the smaller scenarios


@pytest.mark.parametrize("scenario", GOLDEN_SCENARIOS)
def test_the_result_tables_hold_the_reviewed_numbers(built, scenario):
    parts = []
    for path in sorted((built(scenario).site / "data").glob("*.csv")):
        if path.stem not in NOT_RESULTS:
            # Six digits, since another machine's arithmetic may differ in the last ones.
            text = pd.read_csv(path).head(MOST_ROWS).to_csv(index=False, float_format="%.6g")
            parts.append(f"# {path.name}\n{text}")
    assert_golden(f"tables/{scenario}.txt", "\n".join(parts))
