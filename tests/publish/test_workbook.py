import time

import pytest
from openpyxl import load_workbook

from tests.support.studies import read_csv, replace_in, run_cli, small_study


def test_the_workbook_holds_the_result_tables_with_text_as_text(tmp_path):
    content = small_study(tmp_path / "content")
    names = {"Fake Model 1": "'=1+1 åäö'", "Fake Model 2": "'#N/A'", "Fake Vendor 2": "'007'"}
    for old, new in names.items():
        replace_in(content / "models.yaml", old, new)
    run_cli("stats", cwd=tmp_path)
    data = tmp_path / "site/data"
    book = load_workbook(data / "results.xlsx")
    tables = {path.stem for path in data.glob("*.csv")} - {"replies", "readings"}
    assert set(book.sheetnames) == tables
    sheet = book["configurations"]
    cells = [(sheet[place].value, sheet[place].data_type) for place in ("B2", "B3", "C2")]
    assert cells == [("=1+1 åäö", "s"), ("#N/A", "s"), ("007", "s")]
    assert book["questions"]["A2"].value == "1"
    header, *rows = book["scores"].values
    matches = [float(row["match"]) for row in read_csv(data / "scores.csv")]
    assert [row[header.index("match")] for row in rows] == pytest.approx(matches)
    assert (data / "scores.csv").read_bytes().startswith(b'"')  # no byte-order mark, which programs mind

    time.sleep(2)  # a zip file counts time in steps of two seconds
    run_cli("stats", "--out", "again", cwd=tmp_path)
    assert (tmp_path / "again/data/results.xlsx").read_bytes() == (data / "results.xlsx").read_bytes()
