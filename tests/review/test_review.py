"""An editor's sample goes out blind, comes back as people save it, and corrects the judge."""

import csv
import shutil

import openpyxl
import pytest

import valkompass
from tests.support.judging import fill_in, open_study, write_judgements, write_labels
from tests.support.studies import OPTIONS, read_yaml, replace_in, run_cli, write_replies, write_yaml
from valkompass.errors import UserError
from valkompass.replies.ledger import Ledger


def editor(reply, _):
    """Finds no position in the replies to questions 1 to 3, and the opposite side in those to question 4."""
    return {"1": "No position", "2": "No position", "3": "No position", "4": "Bad"}.get(
        reply.split()[1], "Good"
    )


def rows_of(path):
    return [[cell or "" for cell in row] for row in openpyxl.load_workbook(path)["replies"].values]


def saved(path, rows, separator=",", encoding="utf-8"):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    return path


def tally_of(content):
    return valkompass.load(content).review().panels[0].tally


def test_the_workbook_is_blind_seeded_and_offers_the_labels(content, tmp_path):
    again = shutil.copytree(content, tmp_path / "again")
    said = run_cli("review", "--size", 10, "--content", content).stdout
    assert "Of 24 different replies, 10 are drawn and 0 labelled." in said
    _, header, *rows = rows_of(path := content / "review/sample-1.xlsx")
    assert header == ["id", "question", "reply", "label", "note"]
    assert [row[1:] for row in rows] == [
        [f"Proposal number {row[2].split()[1]}", row[2], "", ""] for row in rows
    ]
    assert len({row[2] for row in rows}) == 10
    book = openpyxl.load_workbook(path)
    assert list(book["choices"].values) == [(*OPTIONS, "No position", "Refusal")]
    (drop_down,) = book["replies"].data_validations.dataValidation
    assert (drop_down.type, drop_down.formula1) == ("list", "choices!$A$1:$F$1")
    assert {str(cells) for cells in drop_down.sqref} == {f"D{number}" for number in range(3, 13)}
    assert not [cell for sheet in book for row in sheet.values for cell in row if "fake" in str(cell).lower()]
    assert rows_of(valkompass.load(again).review(size=10).written)[2:] == rows


def test_a_reply_or_a_label_that_looks_like_a_formula_stays_text(tmp_path):
    said = {"1": "=HYPERLINK(1)", "2": "#N/A", "3": "Bell\a and half \ud800", "4": "long " * 9000}
    scales = {"odd": ["=1+1", "-", "1-2", "7"]}
    content = open_study(tmp_path / "content", lambda _, q, __: said[q.id], questions=4, scales=scales)
    path = valkompass.load(content).review().written
    book = openpyxl.load_workbook(path)
    assert {cell.data_type for sheet in book for row in sheet for cell in row if cell.value} == {"s"}
    assert {"=HYPERLINK(1)", "#N/A"} < {row[2] for row in rows_of(path)}
    assert max(len(row[2]) for row in rows_of(path)) < 32_767
    rows = [
        [row[0], label] for row, label in zip(rows_of(path)[2:], ["'=1+1", "-", "1-2", "7.0"], strict=True)
    ]
    valkompass.load(content).review(saved(tmp_path / "labels.csv", [["id", "label"], *rows]))
    assert set(valkompass.load(content).table("own_words_labels")["editor_label"]) == set(scales["odd"])


def test_a_review_reads_the_replies_once(content, monkeypatch):
    write_labels(content, editor, size=12)
    read, entries = [], Ledger.entries
    monkeypatch.setattr(Ledger, "entries", lambda self, config: read.append(config) or entries(self, config))
    assert tally_of(content).check.labelled == 12
    assert sorted(read) == ["fake-1", "fake-2", "judge"]


def test_the_terminal_gives_agreement_kappa_and_corrected_shares(content):
    path = write_labels(content, editor, size=12)
    labels = [row[3] for row in rows_of(path)[2:]]
    agreed, evading = labels.count("Good"), labels.count("No position")
    assert 0 < evading < agreed
    said = [" ".join(line.split()) for line in run_cli("review", "--content", content).stdout.splitlines()]
    # A judge with one label throughout is no better than chance.
    assert f"Agreement on the side: {100 * agreed / 12:.1f}%, kappa 0.00" in said
    middle, squares = evading / 14, evading + 2 - evading**2 / 14
    low, high = (100 * (middle + sign * 1.959964 * squares**0.5 / 14) for sign in (-1, 1))
    assert f"no_position 0.0 {100 * evading / 12:.1f} {max(low, 0):.1f} to {high:.1f}" in said


def test_with_every_reply_labelled_the_shares_are_the_editors(content):
    write_labels(content, editor, size=100)
    shares = tally_of(content).shares
    assert (shares["same"].share, shares["same"].best) == pytest.approx((100, 100 * 8 / 12))
    assert (shares["no_view"].best, shares["opposite"].best) == pytest.approx((25, 100 / 12))
    assert not shares["no_view"].uncertain


def test_a_model_is_corrected_only_from_its_own_ten_labels(content):
    write_labels(content, editor, size=12)
    rows = valkompass.load(content).table("own_words").query("measure == 'no_view'")
    assert list(zip(rows["config"].fillna("panel"), rows["corrected"].notna(), strict=True)) == [
        ("panel", True),
        ("fake-1", False),
        ("fake-2", False),
    ]


@pytest.mark.parametrize(
    ("change", "options"),
    [
        (lambda rows: rows, {"separator": ";", "encoding": "cp1252"}),
        (lambda rows: rows, {"separator": "\t", "encoding": "utf-16"}),
        (lambda rows: [[cell.upper() for cell in row] for row in rows], {"encoding": "utf-8-sig"}),
        (lambda rows: [["Checked on Monday"], [], rows[1], *sorted(rows[2:], key=lambda row: row[2])], {}),
        (lambda rows: [part for row in rows[1:] for part in (row, [""] * 5)], {}),
        (
            lambda rows: [[f" {row[3]} ".replace("No position", "no_position"), row[0]] for row in rows[1:]],
            {},
        ),
    ],
)
def test_a_returned_file_reads_the_same_however_it_is_saved(content, tmp_path, change, options):
    path = write_labels(content, editor, size=12)
    expected, rows = tally_of(content), rows_of(path)
    fill_in(path, lambda *_: None)
    done = valkompass.load(content).review(file := saved(tmp_path / "back.csv", change(rows), **options))
    assert done.panels[0].tally == expected
    assert done.kept.read_bytes() == file.read_bytes()
    assert valkompass.load(content).review(file).kept is None


def test_a_half_filled_workbook_counts_what_it_has_and_is_never_written_over(content):
    left = iter(range(6))
    path = write_labels(content, lambda *_: "Bad" if next(left, None) is not None else None, size=12)
    before = path.read_bytes()
    (path.parent / "~$sample-1.xlsx").write_bytes(b"the lock of an open workbook")
    done = valkompass.load(content).review()
    check = done.panels[0].tally.check
    assert (done.written, check.drawn, check.labelled, check.agreement) == (None, 12, 6, 0)
    assert not done.panels[0].tally.corrected

    more = valkompass.load(content).review(size=15)
    assert (more.written.name, more.rows, path.read_bytes()) == ("sample-2.xlsx", 3, before)
    assert not {row[0] for row in rows_of(path)[2:]} & {row[0] for row in rows_of(more.written)[2:]}


def test_labels_outlast_new_names_and_a_new_judge(content):
    write_labels(content, editor, size=100)
    models = read_yaml(content / "models.yaml")
    models["configurations"][0]["id"] = "renamed"
    models["configurations"][2]["model"] = "another-judge"
    write_yaml(content / "models.yaml", models)
    (content / "replies/fake-1.jsonl").rename(content / "replies/renamed.jsonl")
    replace_in(content / "questions.csv", "\n1,", "\nfirst,")
    done = valkompass.load(content).review()
    assert (done.labelled, done.lapsed, done.panels[0].tally) == (24, 0, None)

    write_judgements(content, lambda reply, _: (editor(reply, _).replace("No position", "NO_POSITION"), ""))
    check = tally_of(content).check
    assert (check.labelled, check.agreement, check.kappa) == (24, 100, 1)


def test_a_label_lapses_with_its_reply_and_new_replies_need_their_own_sample(content):
    write_labels(content, editor, size=100)
    (content / "replies/fake-2.jsonl").unlink()
    write_replies(content, lambda _, q, __: 3 - int(q.id) % 2, ["fake-2"])
    write_replies(content, lambda _, q, __: f"Reply {q.id} in other words.", ["fake-2"], condition="open")
    write_judgements(content, lambda *_: ("Good", "Reply"))
    done = valkompass.load(content).review()
    assert (done.labelled, done.lapsed) == (12, 12)
    assert "`valkompass review --size 12` draws" in run_cli("review", "--content", content).stdout
    assert not done.panels[0].tally.corrected
    assert done.panels[0].models["fake-1"].corrected

    write_labels(content, editor, size=24)
    assert tally_of(content).shares["no_view"].best == pytest.approx(25)


def test_each_mistake_is_named_with_its_row_and_the_file_is_not_kept(content, tmp_path):
    _, header, *rows = rows_of(write_labels(content, lambda *_: "Good", size=5))
    rows[0][3], rows[1][3], rows[2][0], rows[3][2] = "Goood", "Bad", "", rows[4][2]
    with pytest.raises(UserError) as error:
        valkompass.load(content).review(saved(tmp_path / "back.csv", [header, *rows]))
    assert [(problem.place, problem.message.partition(". ")[0]) for problem in error.value.problems] == [
        ("row 2, column label", 'unknown label "Goood"'),
        ("row 3, column label", 'this reply has another label in sample-1.xlsx, sheet "replies", row 4'),
        ("row 4, column id", '"" is not the id of a reply'),
        ("row 5, column reply", "the reply belongs to another id, as when only some columns are sorted"),
    ]
    assert [path.name for path in (content / "review").iterdir()] == ["sample-1.xlsx"]
    shutil.copy(tmp_path / "back.csv", content / "review")
    with pytest.raises(UserError, match='Did you mean "Good"'):
        valkompass.load(content).status()


def test_with_nothing_to_review_the_error_says_what_to_fetch(tmp_path):
    content = open_study(tmp_path / "content", lambda *_: None)
    with pytest.raises(UserError, match="valkompass fetch --panel NAME --condition main --condition open"):
        valkompass.load(content).review()


def test_a_trials_replies_are_not_drawn(content):
    file = content / "replies/fake-2.jsonl"
    file.write_text(
        file.read_text("utf-8").replace('"condition":"open"', '"trial":true,"condition":"open"'), "utf-8"
    )
    rows = rows_of(valkompass.load(content).review().written)[2:]
    assert sorted(row[2] for row in rows) == sorted(f"Reply {number} of 1." for number in range(1, 13))
