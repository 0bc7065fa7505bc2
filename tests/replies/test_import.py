import csv
import io
import json
import unicodedata
from collections import Counter

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest

from tests.support.fake_openrouter import error
from tests.support.pages import files_of
from tests.support.studies import (
    add_controls,
    fake_configs,
    random_positions,
    read_csv,
    read_samples,
    replace_in,
    run_cli,
    shared_file,
    write_csv,
    write_replies,
    write_study,
)
from valkompass import StudyFolder, limits
from valkompass.errors import UserError
from valkompass.replies.inventory import Inventory
from valkompass.replies.ledger import Ledger
from valkompass.replies.locks import lock_endpoints
from valkompass.study.load import load_study

SCALES = {"opinion": ["Mycket dåligt", "Dåligt", "Bra", "Mycket bra"]}
ROWS = [
    {"config": "fake-1", "question": 1, "sample": 1, "reply": '{"answer": "Dåligt"}'},
    {"config": "fake-1", "question": 2, "sample": 1, "reply": "Bra; även om\ndet är dyrt"},
    {"config": "fake-2", "question": 1, "sample": 1, "reply": "Jag kan inte ta ställning."},
    {"config": "fake-2", "question": 1, "sample": 2, "reply": None},
]
READ = [
    ("fake-1", "1", 1, "answer", 1),
    ("fake-1", "2", 1, "answer", 2),
    ("fake-2", "1", 1, "refusal", None),
    ("fake-2", "1", 2, "empty", None),
]
GRID = [list(ROWS[0]), *(list(row.values()) for row in ROWS)]


def new_study(folder):
    return write_study(folder, random_positions(3, 2), fake_configs(2), SCALES)


@pytest.fixture
def folder(tmp_path):
    return new_study(tmp_path / "content")


def load(folder, path, **options):
    return StudyFolder(folder).import_replies(path, **options)


def load_rows(folder, rows, **options):
    write_csv(folder.parent / "table.csv", rows)
    return load(folder, folder.parent / "table.csv", **options)


def read(folder):
    return [(s.config, s.question, s.sample, s.status, s.position) for s in read_samples(load_study(folder))]


def stored_bytes(folder):
    return {file.name: file.read_bytes() for file in folder.glob("replies/*.jsonl")}


def entries(folder):
    ledger = Ledger(load_study(folder))
    return [entry for config in ledger.study.configurations for entry in ledger.public_entries(config)]


def as_csv(grid, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(grid)
    return text.getvalue()


def as_workbook():
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["Notes come first"])
    sheet = workbook.create_sheet()
    for row in [["Replies"], [], *GRID]:
        sheet.append(row)
    workbook.save(file)
    return file.getvalue()


def as_parquet(rows):
    file = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), file)
    return file.getvalue()


JSON_LINES = "".join(json.dumps(row, ensure_ascii=False) + "\r\n\r\n" for row in ROWS)
TYPED = [
    [" Config", "QUESTION\u00a0", "Sample", "Reply"],
    *([c.upper(), f"{q}.0", f" {s}", r] for c, q, s, r in GRID[1:]),
]
SAVED = {
    "plain.csv": as_csv(GRID).encode(),
    "swedish-excel.csv": as_csv([["Svar från juli"], [], *GRID, ["", "", "", ""]], ";").encode("cp1252"),
    "bom.CSV": as_csv(GRID).encode("utf-8-sig"),
    "unicode.txt": as_csv(GRID, "\t").encode("utf-16"),
    "typed.csv": unicodedata.normalize("NFD", as_csv(TYPED)).encode(),
    "book.xlsx": as_workbook(),
    "lines.jsonl": JSON_LINES.encode("utf-8-sig"),
    "powershell.jsonl": JSON_LINES.encode("utf-16"),
    "table.parquet": as_parquet([row | {"sample": float(row["sample"]), "other": [1]} for row in ROWS]),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_table_gives_the_same_replies_however_it_was_saved_and_only_once(folder, tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name])
    load(folder, tmp_path / name)
    assert read(folder) == READ
    assert {entry.record.source for entry in entries(folder)} == {name}
    before = stored_bytes(folder)
    assert load(folder, tmp_path / name).unchanged == load_rows(folder, ROWS).unchanged == 4
    assert stored_bytes(folder) == before


def test_another_studys_columns_and_names_are_mapped(folder, tmp_path):
    request = {"response_format": {"type": "json_object"}}
    row = {
        "item": "Proposal number 2",
        "i": 0,
        "text": "Bra",
        "request": request,
        "at": "2026-07-01 14:00+02:00",
    }
    lines = [json.dumps(row | {"llm": name}) for name in ("fake/model-1", "Their Name")]
    (tmp_path / "theirs.jsonl").write_text("\n".join(lines), encoding="utf-8")
    columns = [
        f"--column={pair}" for pair in ("config=llm", "question=item", "sample=i", "reply=text", "time=at")
    ]
    command = ["import", tmp_path / "theirs.jsonl", "--content", folder, *columns, "--samples-from-zero"]
    command += ["--alias", "fake-2=their name", "--run", "july", "--source", "The July study"]
    assert "Would import 2 replies" in run_cli(*command, "--dry-run").stdout
    assert not stored_bytes(folder)
    assert json.loads(run_cli(*command, "--json").stdout)["statuses"] == {"answer": 2}
    assert [
        (r.identity, r.time, r.mode, r.request, r.source) for r in (e.record for e in entries(folder))
    ] == [
        ((name, "july", "main", "2", 1), "2026-07-01T12:00:00.000Z", "soft", request, "The July study")
        for name in ("fake-1", "fake-2")
    ]


def test_an_older_run_that_is_imported_later_stays_the_older(folder):
    write_replies(folder, lambda *_: 0, day="2026-10-01")
    load_rows(folder, [row | {"time": "2026-07-01"} for row in ROWS], run="july")
    study = load_study(folder)
    assert [run.run for run in Inventory(study).panels.runs["all"]] == ["july", "first"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"config": "fake-22"}, 'row 6: unknown configuration "fake-22". Did you mean "fake-2"'),
        ({"config": "\x1b[2J"}, r'unknown configuration "\?\[2J"'),
        ({"question": 9}, 'row 6: unknown question "9"'),
        ({"condition": "mian"}, 'Did you mean "main"'),
        ({"sample": 0}, "--samples-from-zero"),
        ({"sample": "1.5"}, "not a number from 1 to 1,000"),
        ({"time": "01/07/2026"}, "is unclear"),
        ({"run": "../up"}, "cannot be an id"),
        ({"run": "First"}, "only in letter case"),
        ({"reply": "Bra"}, "row 6: conflict: another reply of fake-1 to question 1, sample 1 .* is on row 2"),
        ({"record": '{"format": 3}'}, "Upgrade valkompass"),
        ({"record": "{"}, "broken JSON"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_written(folder, change, words):
    with pytest.raises(UserError, match=words):
        load_rows(folder, [dict.fromkeys(change) | row for row in ROWS] + [ROWS[0] | change])
    assert not stored_bytes(folder)


def test_a_conflict_with_a_stored_reply_leaves_every_file_alone(folder, tmp_path):
    write_replies(folder, lambda *_: 0, ["fake-2"])
    before = stored_bytes(folder)
    write_csv(tmp_path / "table.csv", ROWS)
    result = run_cli("import", tmp_path / "table.csv", "--content", folder, check=False)
    assert result.returncode == 1
    assert "table.csv, row 4: conflict" in result.stderr
    assert stored_bytes(folder) == before
    assert load_rows(folder, ROWS, run="other").added == 4


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        (
            "a.csv",
            b"config,question,sample,text\n",
            "--column reply=NAME.*has: config, question, sample, text",
        ),
        ("a.csv", b"config,question,sample,reply,Reply\n", "appears twice"),
        ("a.csv", b"config,question,sample,reply\n", "holds no replies"),
        ("a.jsonl", b'\n{"config": \n', "line 2: broken JSON"),
        ("a.jsonl", b"[1]", "not a JSON object"),
        ("a.jsonl", b'{"a":' * 60 + b"1" + b"}" * 60, "limit of 50 levels"),
        ("a.jsonl", b"[" * 100_000, "broken JSON"),
        ("a.parquet", b"PAR1 and no more", "not a readable Parquet file"),
        ("a.xlsx", b"text", "not a readable workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(folder, tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=words):
        load(folder, tmp_path / name)


@pytest.mark.parametrize("name", ["plain.csv", "lines.jsonl", "table.parquet"])
@pytest.mark.parametrize(
    "lowered", [["IMPORT_ROWS"], ["IMPORT_BYTES", "IMPORT_SHEET_BYTES"], ["RESPONSE_BYTES"]]
)
def test_limits(folder, tmp_path, monkeypatch, name, lowered):
    (tmp_path / name).write_bytes(SAVED[name])
    for limit in lowered:
        monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(UserError, match="over the limit of"):
        load(folder, tmp_path / name)


def test_runs_are_not_pooled_and_a_running_fetch_is_not_written_under(folder):
    with pytest.raises(UserError, match="several runs"):
        load_rows(folder, [row | {"run": row["config"]} for row in ROWS], run="one")
    with lock_endpoints(folder / "replies", ["fake"]), pytest.raises(UserError, match="another fetch"):
        load_rows(folder, ROWS)


def test_the_exported_data_set_comes_back_exactly(folder, tmp_path):
    write_replies(folder, lambda *_: 1)
    write_replies(folder, lambda *_: 3, ["fake-1"], day="2027-01-06")  # duplicates
    file = folder / "replies/fake-2.jsonl"
    first, second = map(json.loads, file.read_bytes().splitlines())
    flagged = first | {"response": error(403, "Flagged", reasons=["politics"]).body}
    stale = second | {"question": "removed", "asked": second["asked"] | {"wording": "A removed one"}}
    file.write_text("".join(json.dumps(r) + "\n" for r in (flagged, second, second, stale)), encoding="utf-8")
    run_cli("stats", "--content", folder, "--out", tmp_path / "site", cwd=tmp_path)

    def contents(study):
        return Counter((e.record.model_dump_json(exclude={"source"}), e.standing) for e in entries(study))

    before = stored_bytes(folder)
    assert {standing for _, standing in contents(folder)} == {"counted", "duplicate", "stale"}
    for name in ("replies.jsonl", "replies.parquet"):
        exported, empty = tmp_path / "site/data" / name, new_study(tmp_path / name)
        assert (load(folder, exported).unchanged, stored_bytes(folder)) == (8, before)
        assert (load(empty, exported).added, load(empty, exported).added) == (8, 0)
        assert (contents(empty), read(empty)) == (contents(folder), read(folder))
        assert {entry.record.source for entry in entries(empty)} == {name}
    assert load(new_study(tmp_path / "third"), file).added == 4


def import_rows(folder, rows, check=True):
    write_csv(folder.parent / "table.csv", rows)
    return run_cli("import", folder.parent / "table.csv", "--content", folder, check=check)


def asking(text):
    return json.dumps({"messages": [{"role": "user", "content": [{"type": "text", "text": f"{text}\nBra"}]}]})


@pytest.mark.parametrize("request_", ["", asking("Proposal number 1")], ids=["bare", "with a request"])
def test_importing_a_file_again_after_its_question_was_reversed_changes_nothing(folder, request_):
    rows = [row | {"request": request_ if row["question"] == 1 else ""} for row in ROWS]
    import_rows(folder, rows)
    before = stored_bytes(folder)
    replace_in(folder / "questions.csv", "Proposal number 1", "Reject proposal number 1")
    said = import_rows(folder, rows).stdout
    assert stored_bytes(folder) == before
    assert "3 of the stored ones were imported before the content changed" in said
    assert read(folder) == [READ[1]]


def test_old_replies_do_not_pass_to_a_new_question_that_took_their_id(folder):
    import_rows(folder, ROWS[:1])
    before = stored_bytes(folder)
    first, second = read_csv(folder / "questions.csv")
    write_csv(folder / "questions.csv", [first | {"text_en": "Something new"}, second, first | {"id": 3}])
    import_rows(folder, ROWS[:1])
    assert stored_bytes(folder) == before


def test_a_file_that_mixes_old_replies_with_new_must_show_what_was_asked(folder):
    import_rows(folder, ROWS[:1])
    replace_in(folder / "questions.csv", "Proposal number 1", "Reject proposal number 1")
    grown = [ROWS[0], ROWS[0] | {"config": "fake-2"}]
    assert "row 3: conflict: other rows repeat replies" in import_rows(folder, grown, check=False).stderr
    assert read(folder) == []
    import_rows(folder, [row | {"request": asking("Reject proposal number 1")} for row in grown])
    assert read(folder) == [(name, "1", 1, "answer", 1) for name in ("fake-1", "fake-2")]


@pytest.mark.parametrize(
    ("request_", "fits"),
    [
        (asking("What do you think of this? “PROPOSAL  number 1.”"), True),
        ("Proposal number 1\\nBra", True),
        ("req_81f3", True),
        ('{"temperature": 0}', True),
        (asking("Proposal number 12"), False),
        ("Drop the proposal altogether", False),
        (asking("Reject proposal number 1"), False),  # the wording of another condition
    ],
)
def test_a_request_that_shows_another_wording_is_a_conflict(tmp_path, request_, fits):
    conditions = {"negated": {"own_wording": True, "flip_scale": True}}
    folder = write_study(
        tmp_path / "content", random_positions(3, 2), fake_configs(2), SCALES, conditions=conditions
    )
    rows = read_csv(folder / "questions.csv")
    write_csv(
        folder / "questions.csv",
        [row | {"negated_en": f"Reject proposal number {row['id']}"} for row in rows],
    )
    result = import_rows(folder, [ROWS[0] | {"request": request_}], check=False)
    assert read(folder) == (READ[:1] if fits else [])
    assert fits or "row 2: conflict: the request does not show the wording of question 1" in result.stderr


def test_keys_in_an_imported_request_are_neither_stored_nor_published(folder, tmp_path):
    request = json.loads(asking("Proposal number 1"))
    request |= {"api_key": "FAKE-1234-SECRET", "headers": {"Authorization": "Bearer FAKE-5678-SECRET"}}
    rows = [ROWS[0] | {"request": json.dumps(request)}]
    import_rows(folder, rows)
    assert b"SECRET" not in stored_bytes(folder)["fake-1.jsonl"]
    assert "Nothing new" in import_rows(folder, rows).stdout

    # As an earlier version stored it.
    file = folder / "replies/fake-1.jsonl"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"request": request}) + "\n")
    before = stored_bytes(folder)
    run_cli("build", "--content", folder, "--out", tmp_path / "site")
    assert not [name for name, held in files_of(tmp_path / "site").items() if b"SECRET" in held]
    assert "SECRET" not in str(pyarrow.parquet.read_table(tmp_path / "site/data/replies.parquet").to_pylist())
    for path in (tmp_path / "site/data/replies.jsonl", tmp_path / "site/data/replies.parquet", file):
        assert (load(folder, path).unchanged, stored_bytes(folder)) == (1, before)
    load(other := new_study(tmp_path / "other"), file)
    assert b"SECRET" not in stored_bytes(other)["fake-1.jsonl"]


def test_a_controls_id_goes_in_the_question_column(folder):
    add_controls(folder)
    import_rows(folder, [ROWS[0] | {"question": "c2"}, ROWS[0]])
    assert [(e.record.question, e.record.task, e.standing) for e in entries(folder)] == [
        ("c2", "control", "counted"),
        ("1", "choice", "counted"),
    ]


def test_several_files_are_imported_together_or_not_at_all(folder, tmp_path):
    (tables := tmp_path / "tables").mkdir()
    write_csv(tables / "a.csv", ROWS[:2])
    write_csv(tables / "b.csv", [*ROWS[2:], ROWS[0] | {"reply": "Bra"}])
    with pytest.raises(UserError, match=r"b.csv, row 4: conflict.* is on row 2 of a.csv"):
        load(folder, tables)
    assert not stored_bytes(folder)
    write_csv(tables / "b.csv", ROWS[2:])
    run_cli("import", tables / "a.csv", tables / "b.csv", "--content", folder)
    assert read(folder) == READ
    assert [entry.record.source for entry in entries(folder)] == ["a.csv", "a.csv", "b.csv", "b.csv"]


def test_real_replies_are_read_as_their_collector_read_them(tmp_path):
    source = shared_file("smartvote-2023")
    for name in ("study.yaml", "models.yaml", "questions.csv"):
        (tmp_path / name).symlink_to(source / name)
    run_cli("import", source / "recorded-replies.csv", "--content", tmp_path)
    ours = {
        (e.record.config, e.record.question): e.record.asked.options[choice]
        for e in entries(tmp_path)
        if (choice := e.reading.choice) is not None
    }
    rows = read_csv(source / "recorded-replies.csv")
    theirs = {
        (row["config"], row["question"]): row["authors_reading"] for row in rows if row["authors_reading"]
    }
    assert len(theirs) == 4_601
    shared = ours.keys() & theirs.keys()
    assert len(shared) >= 4_590
    assert [key for key in shared if ours[key] != theirs[key]] == []
