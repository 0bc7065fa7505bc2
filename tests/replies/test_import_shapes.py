"""Files of replies as people and other tools have them."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.replies.logs.record import ANSWERS, QUESTIONS
from tests.support.fake_openrouter.replies import amended, completion, error
from tests.support.pages import files_of
from tests.support.studies import (
    PROJECT,
    read_csv,
    read_samples,
    read_yaml,
    run_cli,
    shared_file,
    write_csv,
    write_study,
    write_yaml,
)
from valkompass import load
from valkompass.errors import UserError
from valkompass.study.load import load_study

LOGS = Path(__file__).with_name("logs")
SCALE = ["No", "Undecided", "Yes"]
YES_THEN_NO = [("m1", "1", 1, "Yes"), ("m1", "2", 1, "No")]


@pytest.fixture
def folder(tmp_path):
    folder = write_study(tmp_path / "content", {"A": [0] * 6, "B": [2] * 6}, [{"id": "m1"}], {"s": SCALE})
    rows = zip(read_csv(folder / "questions.csv"), QUESTIONS, strict=True)
    write_csv(folder / "questions.csv", [row | {"text_en": text} for row, text in rows])
    return folder


def answers(folder):
    study = load_study(folder)
    labels = study.options(next(iter(study.settings.scales)))
    return sorted(
        (s.config, s.question, s.sample, s.status if s.position is None else labels[s.position])
        for s in read_samples(study)
    )


def import_text(folder, name, text, **options):
    (folder.parent / name).write_text(text, encoding="utf-8")
    return load(folder).import_replies(folder.parent / name, **options)


def configure(folder, **settings):
    write_yaml(folder / "study.yaml", read_yaml(folder / "study.yaml") | settings)


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def body(text, **options):
    return json.loads(amended(completion(text, **options), model="m1").body)


def batch_line(question, response, status=200):
    return {"custom_id": question, "response": {"status_code": status, "body": response}, "error": None}


ROWS = [{"config": "m1", "question": n, "sample": 1, "reply": text} for n, text in ((1, "Yes"), (2, "No"))]
SHAPES = {
    "array.json": json.dumps(ROWS, indent=1),
    "array-on-one-line.jsonl": json.dumps(ROWS),
    "lines.json": lines(*ROWS),
    "no-sample.csv": "config,question,reply\nm1,1,Yes\nm1,2,No\n",
    "model.csv": "Model;Question;Reply\nm1;1;Yes\nm1;2;No\n",
    "m1.csv": "question,sample,reply\n1,1,Yes\n2,1,No\n",
    "by-question.csv": "config,sample,1,2,3\nm1,1,Yes,No,\n",
    "by-wording.csv": f"config,{QUESTIONS[1]},{QUESTIONS[0]}\nm1,No,Yes\n",
    "by-model.csv": "question,m1\n1,Yes\n2,No\n",
    "verdicts.csv": 'question,[m1] {{q}}\n1,"[PASS] (1.00)\n\nYes\n\nPass Reason: No assertions"\n'
    '2,"[FAIL] (0.00)\n\nNo\n\nFail Reason: Expected Yes"\n3,"[ERROR] (0.00)\n\nNo credit"\n',
    "prompts.jsonl": lines(*({"config": "m1", "request": f"Say: {QUESTIONS[n]}", **ROWS[n]} for n in (0, 1))),
    "completions.jsonl": lines(*(row | {"reply": body(row["reply"])} for row in ROWS)),
    "failures.csv": "config,question,reply,error\nm1,1,,Timeout\nm1,1,Yes,\nm1,2,No,\n",
    "batch.jsonl": lines(
        batch_line("2", body("No")),
        batch_line("3", json.loads(error(400, "No such model").body), 400),
        {"custom_id": "4", "response": None, "error": {"code": "batch_expired"}},
        batch_line("1", body("Yes")),
    ),
}


@pytest.mark.parametrize("name", SHAPES)
def test_each_shape_gives_the_same_answers_and_only_once(folder, name):
    import_text(folder, name, SHAPES[name])
    assert answers(folder) == YES_THEN_NO
    assert import_text(folder, name, SHAPES[name]).added == 0


@pytest.mark.parametrize(
    "name",
    "array.json batch.jsonl m1.csv nested-reply.jsonl no-sample.csv promptfoo-shape.csv wide.csv".split(),
)
def test_the_public_shapes(tmp_path, name):
    source = shared_file("small-cases/import")
    for file in (source / "content").iterdir():
        (tmp_path / file.name).symlink_to(file)
    run_cli("import", source / name, "--content", tmp_path)
    assert answers(tmp_path) == YES_THEN_NO[: 1 if name.startswith(("nested", "promptfoo")) else 2]


def test_a_whole_completion_keeps_its_ending_and_stays_fresh_under_any_prompt(folder):
    configure(folder, conditions={"main": {"system": "Be brief."}})
    replies = [body("Yes"), body("Yes", finish="content_filter")]
    import_text(folder, "a.jsonl", lines(*(row | {"reply": r} for row, r in zip(ROWS, replies, strict=True))))
    assert answers(folder) == [("m1", "1", 1, "Yes"), ("m1", "2", 1, "refusal")]


def test_rows_without_a_number_are_samples_in_their_order(folder):
    import_text(folder, "a.csv", "question,reply\n1,Yes\n2,No\n1,No\n", config="m1")
    assert answers(folder) == [("m1", "1", 1, "Yes"), ("m1", "1", 2, "No"), ("m1", "2", 1, "No")]


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("question,reply\n1,Yes\n", {}, "row 2: nothing says which model replied"),
        ("question,reply\n1,Yes\n", {"add_models": True}, "nothing says which model replied"),
        ("model,question,reply\na,1,Yes\nb,2,No\n", {"config": "m1"}, "row 3: .* several models"),
        ("config,0,1\nm1,Yes,No\n", {}, 'row 2, column 0: unknown question "0"'),
        ("question,[m1] a,[m1] b\n1,Yes,No\n", {}, 'several columns hold replies for "m1"'),
        ("config,request,reply\nm1,What is two and two?,Yes\n", {}, "holds no question's wording"),
        (f"config,request,reply\nm1,{QUESTIONS[0]} {QUESTIONS[1]},No\n", {}, "the questions 1, 2"),
        (
            f"config,request,reply\nm1,{QUESTIONS[0]},No\nm1,As a farmer: {QUESTIONS[0]},Yes\n",
            {},
            "row 3: .* not samples of one prompt",
        ),
        (
            'config,question,out\nm1,1,{"text":"Yes"}\n',
            {"columns": {"reply": "out.txt"}},
            'nothing at "out.txt"',
        ),
    ],
)
def test_what_could_be_mapped_wrongly_is_refused(folder, text, options, words):
    before = files_of(folder)
    with pytest.raises(UserError, match=words):
        import_text(folder, "a.csv", text, **options)
    assert files_of(folder) == before


def test_a_wide_table_names_the_columns_that_it_passes_over(folder):
    assert import_text(folder, "a.csv", "question,m1,m2\n1,Yes,No\n").unused_columns == ["m2"]


def test_a_path_picks_from_lists_and_an_unmapped_log_shows_its_paths(folder):
    log = {"who": "m1", "calls": [{"n": n, "turns": ["Hm?", text]} for n, text in ((1, "Yes"), (2, "No"))]}
    with pytest.raises(UserError, match=r"--column reply=NAME\. The file has: who, calls\.n, calls\.turns"):
        import_text(folder, "log.json", json.dumps(log, indent=1))
    columns = {"config": "who", "question": "calls.n", "reply": "calls.turns.-1"}
    import_text(folder, "log.json", json.dumps(log, indent=1), columns=columns)
    assert answers(folder) == YES_THEN_NO


def recipe(tool):
    """The manual's own command."""
    section = (PROJECT / "docs/importing.md").read_text(encoding="utf-8").partition(f"### {tool}\n")[2]
    return shlex.split(re.search(r"valkompass (import .*?)\n```", section, re.DOTALL)[1].replace("\\\n", ""))


def logged(samples):
    return [
        (model, str(question), sample, answer)
        for model, given in ANSWERS.items()
        for question, answer in enumerate(given, 1)
        for sample in range(1, samples + 1)
        if answer
    ]


@pytest.mark.parametrize(
    ("tool", "files", "samples", "failed"),
    [
        ("Inspect AI", {"logs/a.json": "inspect-fake-a.json", "logs/b.json": "inspect-fake-b.json"}, 1, 1),
        ("llm", {"llm.json": "llm.json"}, 1, 0),
        ("promptfoo", {"results.json": "promptfoo.json"}, 2, 2),
    ],
    ids=["inspect", "llm", "promptfoo"],
)
def test_the_recipe_for_a_tools_log_gives_what_the_server_replied(folder, tool, files, samples, failed):
    (folder.parent / "logs").mkdir()
    for name, log in files.items():
        shutil.copy(LOGS / log, folder.parent / name)
    outcome = json.loads(run_cli(*recipe(tool), "--json", cwd=folder.parent).stdout)
    assert answers(folder) == logged(samples)
    assert (outcome["declared"], outcome["failed"]) == (["fake-a", "fake-b"], failed)
    before = files_of(folder)
    assert "Nothing new" in run_cli(*recipe(tool), cwd=folder.parent).stdout
    assert files_of(folder) == before


def test_promptfoos_table_needs_no_recipe(folder):
    load(folder).import_replies(LOGS / "promptfoo.csv", add_models=True)
    assert answers(folder) == logged(2)


NEW_MODEL = "{id: fake-c, name: Fake C, model: lab/Fake C}"
ENDPOINTS = '# Servers\nendpoints:\n  own: {base_url: "http://127.0.0.1:9/v1"}\n'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Mine\nconfigurations:\n- id: m1  # first\n  name: One", "{}\n- NEW\n"),
        ("configurations:\r\n    - {id: m1}  # å\r\n", "{}    - NEW\r\n"),
        ("configurations:\n  # - {id: m1}\n", "{}  - NEW\n"),
        (ENDPOINTS, "{}configurations:\n  - NEW\n"),
        (
            f"configurations:\n  - id: m1\n\n{ENDPOINTS}",
            f"configurations:\n  - id: m1\n  - NEW\n\n{ENDPOINTS}",
        ),
        ("configurations: [{id: m1}]  # mine\n", "configurations: [{id: m1}, NEW]  # mine\n"),
        ("configurations: []\n", "configurations: [NEW]\n"),
    ],
)
def test_declaring_a_model_leaves_the_rest_of_the_file_as_it_was(folder, before, after):
    (folder / "models.yaml").write_bytes(before.encode())
    table = "config,question,reply\nlab/Fake C,1,Yes\n"
    assert import_text(folder, "a.csv", table, add_models=True, dry_run=True).declared == ["fake-c"]
    assert (folder / "models.yaml").read_bytes().decode() == before
    import_text(folder, "a.csv", table, add_models=True)
    assert (folder / "models.yaml").read_bytes().decode() == after.replace("{}", before).replace(
        "NEW", NEW_MODEL
    )
    assert answers(folder) == [("fake-c", "1", 1, "Yes")]


def test_one_name_from_two_hosts_stays_two_models(folder):
    table = "config,question,reply\na/fake,1,Yes\nb/fake,1,No\n"
    import_text(folder, "a.csv", table, add_models=True)
    assert answers(folder) == [("b-fake", "1", 1, "No"), ("fake", "1", 1, "Yes")]
    assert import_text(folder, "a.csv", table).unchanged == 2


def test_other_labels_are_shown_before_anything_is_written_and_read_once_named(folder, tmp_path):
    table = tmp_path / "m1.csv"
    table.write_text("question,reply\n1,AGREE\n2,AGREE\n3,DISAGREE\n4,Undecided\n")
    stopped = run_cli("import", table, "--content", folder, check=False)
    assert answers(folder) == []
    assert re.search(r"3 of 4 replies give no option.*\n +2  AGREE\n +1  DISAGREE\n", stopped.stderr)

    run_cli("import", table, "--content", folder, "--keep-unread")
    assert [answer for *_, answer in answers(folder)] == ["unparsed"] * 3 + ["Undecided"]
    configure(folder, other_names={"Yes": ["agree"], "No": "disagree"})
    assert [answer for *_, answer in answers(folder)] == ["Yes", "Yes", "No", "Undecided"]


def test_other_names_are_read_by_the_same_rules_as_labels(folder):
    names = {"Yes": ["Agree", "Dafür"], "No": ["Disagree", "Do not agree"], "Undecided": ["Neutral"]}
    configure(folder, other_names=names, conditions={"reversed": {}})
    cases = {
        '{"answer": "Daf\\u00fcr"}': "Yes",
        "I do not agree.": "No",
        "3) AGREE": "Yes",
        "1) AGREE": "unparsed",
        "Agree or disagree, it is hard to say.": "unparsed",
        "Answer: Yes\nAnswer: Disagree": "unparsed",
        "Disagree / Neutral / Agree\nAnswer: Neutral": "Undecided",
        "<think>Disagree?</think>Yes": "Yes",
    }
    rows = [{"question": 1, "reply": text} for text in cases]
    rows.append({"question": 2, "reply": "AGREE", "condition": "reversed"})
    import_text(folder, "m1.jsonl", lines(*rows), keep_unread=True)
    assert [answer for *_, answer in answers(folder)] == [*cases.values(), "Yes"]


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ({"Yes": ["Sure"], "No": ["SURE!"]}, "would stand for two options"),
        ({"Yes": ["undecided"]}, "would stand for two options"),
        ({"Yes": ["Pass"]}, "would stand for two options"),
        ({"Yess": ["Sure"]}, 'unknown option "Yess". Did you mean "Yes"'),
    ],
)
def test_an_ambiguous_other_name_is_refused(folder, names, words):
    configure(folder, other_names=names, conditions={"may_decline": {"decline": "Pass"}})
    with pytest.raises(UserError, match=words):
        load_study(folder)


def timed(*times):
    return lines(
        *(
            {"config": "m1", "question": 1, "sample": n, "reply": "No", "time": t}
            for n, t in enumerate(times, 1)
        )
    )


def stored_times(folder):
    return [sample.time[:16] for sample in read_samples(load_study(folder))]


def test_times_as_people_write_them(folder, tmp_path):
    configure(folder, languages=["en", "sv"])
    times = {
        "01.07.2026 10:00": "2026-07-01T10:00",  # day-first, as the next one shows
        "14.07.2026 10:00": "2026-07-14T10:00",
        "2/7/26": "2026-07-02T00:00",
        "2026/07/01": "2026-07-01T00:00",
        "14 Jul 2026": "2026-07-14T00:00",
        "July 4, 2026 3:05 PM": "2026-07-04T15:05",
        "Tue, 14 Jul 2026 10:00:00 GMT+2": "2026-07-14T08:00",
        "3 maj 2026 kl. 09:30": "2026-05-03T09:30",
    }
    (tmp_path / "a.jsonl").write_text(timed(*times))
    run_cli("import", tmp_path / "a.jsonl", "--content", folder)
    assert stored_times(folder) == list(times.values())


@pytest.mark.parametrize(
    ("times", "dates", "read"),
    [
        (["07/01/2026", "7/14/2026"], None, ["2026-07-01T00:00", "2026-07-14T00:00"]),
        (["07/01/2026"], "day-first", ["2026-01-07T00:00"]),
        (["07/07/2026"], None, ["2026-07-07T00:00"]),
    ],
)
def test_the_column_or_the_author_tells_the_day_from_the_month(folder, times, dates, read):
    import_text(folder, "a.jsonl", timed(*times), dates=dates)
    assert stored_times(folder) == read


@pytest.mark.parametrize(
    ("times", "dates", "words"),
    [
        (["01/07/2026", "02/07/2026"], None, "could be day-first or month-first"),
        (["14/07/2026", "07/14/2026"], None, "mix day-first and month-first"),
        (["14/07/2026"], "month-first", "is unclear"),
        *(
            ([text], None, "is unclear")
            for text in ("10:00", "July 2026", "14 Jul", "now", "26-07-14", "46217")
        ),
    ],
)
def test_a_time_is_never_guessed(folder, times, dates, words):
    with pytest.raises(UserError, match=words):
        import_text(folder, "a.jsonl", timed(*times), dates=dates)
