"""The result tables that the command line writes."""

import pandas as pd

from tests.support.studies import run_cli


def downloads(content):
    """Runs `stats`. The function returned gives one column as a list, or several as rows. A gap is ""."""
    site = content.parent / "site"
    run_cli("stats", "--content", content, "--out", site)

    def cells(name, *columns, where=None):
        table = pd.read_csv(site / "data" / f"{name}.csv")
        table = (table.query(where) if where else table).astype(object).fillna("")
        return table[columns[0]].tolist() if len(columns) == 1 else table[list(columns)].to_numpy().tolist()

    return cells
