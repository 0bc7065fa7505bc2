"""What an ordinary edit does to a finished study's result, and what the commands say of it."""

import json

import pytest

from tests.support.studies import (
    fake_configs,
    read_csv,
    read_yaml,
    replace_in,
    run_cli,
    write_csv,
    write_models,
    write_replies,
    write_study,
)

MAIN, OTHER = fake_configs(2, "main", prefix="main"), fake_configs(1, "other", prefix="other")
NEW = fake_configs(1, "main", prefix="new")
MAIN_IDS = ["main-1", "main-2"]
# The main panel gives option 0 on four questions and option 3 on the fifth; the other always option 3.
STANDING = ("main", "first", 80.0)


@pytest.fixture
def content(tmp_path):
    positions = {"A": [0] * 5, "B": [3] * 5}
    folder = write_study(tmp_path / "content", positions, MAIN + OTHER, panels={"main": {}, "other": {}})
    write_replies(folder, lambda _, question, __: 3 if question.id == "5" else 0, MAIN_IDS)
    write_replies(folder, lambda *_: 3, ["other-1"])
    (folder / "article/en").mkdir(parents=True)
    (folder / "article/en/index.md").write_text('{{ section("who") }}\n', encoding="utf-8")
    return folder


def result(content):
    """The leading panel, its run, and its mean match with A."""
    results = json.loads(run_cli("stats", "--json", cwd=content.parent).stdout)
    if results["lead"] is None:
        return None
    panel = results["panels"][results["lead"]]
    return results["lead"], panel["run"], panel["summary"]["parties"]["A"]["mean_match"]


def refusal(content):
    done = run_cli("build", "--for-publishing", cwd=content.parent, check=False)
    assert done.returncode == 1
    assert not (content.parent / "site/index.html").exists()
    return done.stderr


def publish(content):
    return run_cli("build", "--for-publishing", "--url", "https://example.org/", cwd=content.parent).stderr


def status(content):
    return run_cli("status", cwd=content.parent).stdout


def edit_questions(content, edit):
    write_csv(content / "questions.csv", edit(read_csv(content / "questions.csv")))


def add_questions(content, count=1):
    def added(rows):
        return rows + [rows[0] | {"id": f"n{n}", "text_en": f"New proposal {n}"} for n in range(count)]

    edit_questions(content, added)


def import_rows(content, rows, *options):
    file = content.parent / "rows.csv"
    write_csv(file, [dict(zip(("config", "question", "sample", "reply"), row, strict=True)) for row in rows])
    run_cli("import", file, *options, cwd=content.parent)


def make_imported(content):
    """The same answers, from configurations that have no endpoint and no model name."""
    for file in content.glob("replies/*.jsonl"):
        file.unlink()
    write_models(content, [{"id": name, "panels": ["main"]} for name in MAIN_IDS])
    rows = [(name, q, 1, "Very good" if q == 5 else "Very bad") for name in MAIN_IDS for q in range(1, 6)]
    import_rows(content, rows)


@pytest.mark.parametrize("ids", [["1", "2", "3", "4", "tax"], ["2", "3", "4", "5", "1"]])
def test_replies_follow_their_wording_to_a_new_id(content, ids):
    edit_questions(content, lambda rows: [row | {"id": new} for row, new in zip(rows, ids, strict=True)])
    assert "Replies follow their wording" in publish(content)
    answers = read_csv(content.parent / "site/data/answers.csv")
    high = [row["question"] for row in answers if (row["config"], row["answer"]) == ("main-1", "Very good")]
    assert (high, result(content)) == ([ids[-1]], STANDING)
    assert json.loads(run_cli("fetch", "--all", "--json", cwd=content.parent).stdout)["calls"] == 0


def test_an_added_question_leaves_the_result_standing_and_stops_publishing_until_it_is_asked(content):
    add_questions(content)
    assert result(content) == STANDING
    said = 'The panel "main" has no reply to the question n0'
    assert all(said in text for text in (refusal(content), status(content)))
    assert "valkompass fetch --panel main --run first" in refusal(content)
    assert said in run_cli("build", "--out", "preview", cwd=content.parent).stderr

    def only_the_new(_, question, __):
        return 0 if question.id == "n0" else None

    write_replies(content, only_the_new, ["other-1", "main-1"])
    assert 'lacks some replies from the configuration main-2. So "other" leads' in refusal(content)
    write_replies(content, only_the_new, ["main-2"])
    assert (publish(content), result(content)) == ("", ("main", "first", pytest.approx(500 / 6)))


def test_questions_added_to_an_imported_study_are_named_and_never_empty_it_quietly(content):
    make_imported(content)
    add_questions(content, 3)
    assert "So there is no result. To publish, import the missing replies" in refusal(content)
    edit_questions(content, lambda rows: rows[:6])
    assert "no reply to the question n0 as the content words it. Its result stands" in publish(content)
    assert result(content) == STANDING


def test_an_added_model_never_hands_the_lead_to_another_panel_in_what_is_published(content):
    write_models(content, MAIN + NEW + OTHER)
    said = 'The panel "main" has no replies from the configuration new-1. So "other" leads in its place.'
    assert all(said in text for text in (refusal(content), status(content)))
    replace_in(content / "study.yaml", "main: {}", "main: {exclude: [new-1]}")
    assert (publish(content), result(content)) == ("", STANDING)


def test_an_added_model_is_named_where_the_result_stands(content):
    (content / "replies/other-1.jsonl").unlink()
    write_models(content, MAIN + NEW)
    assert "no replies from the configuration new-1. Its result stands" in publish(content)
    assert result(content) == STANDING


def test_a_trial_of_an_earlier_panel_changes_nothing(content):
    write_models(content, fake_configs(3, "next", prefix="next") + MAIN + OTHER)
    replace_in(content / "study.yaml", "main: {}", "next: {}\n  main: {}")
    write_replies(content, lambda *_: 3, ["next-1"])
    write_replies(content, lambda _, question, __: 3 if question.id == "1" else None, ["next-2"])
    assert (publish(content), result(content)) == ("", STANDING)
    add_questions(content)  # now no panel is finished
    assert result(content) == STANDING


def test_a_small_imported_run_does_not_take_over(content):
    make_imported(content)
    import_rows(content, [(name, 1, 1, "Very good") for name in MAIN_IDS], "--run", "trial")
    assert 'The later run "trial" does not take over' in publish(content)
    assert result(content) == STANDING


@pytest.mark.parametrize("silent", [MAIN_IDS, MAIN_IDS[:1]])
def test_a_later_run_takes_over_only_if_it_counts_everyone(content, silent):
    later = {"run": "later", "day": "2027-06-01"}
    write_replies(content, lambda config, *_: "" if config in silent else 0, MAIN_IDS, **later)
    assert "too few answers from the configuration" in publish(content)
    assert result(content) == STANDING
    replace_in(content / "study.yaml", "main: {}", "main: {exclude: [main-1], run: later}")
    assert result(content) == (("other", "first", 0) if silent == MAIN_IDS else ("main", "later", 100))


def test_a_reworded_question_stops_publishing_until_it_is_asked_again(content):
    replace_in(content / "questions.csv", "Proposal number 1", "Proposal number one")
    assert '"main" has stale replies (2)' in refusal(content)
    assert result(content) == ("main", "first", 75)
    write_replies(content, lambda _, question, __: 0 if question.id == "1" else None, MAIN_IDS)
    assert "stale replies, which are not scored: 1" in publish(content)  # the other panel's


def test_a_changed_model_never_hands_the_lead_to_another_panel_in_what_is_published(content):
    replace_in(content / "models.yaml", "main/model-2", "main/model-two")
    assert '"main" has stale replies (5)' in refusal(content)


def test_replies_of_other_weights_are_stale(content):
    def set_revision(revision):
        weights = {"weights": {"repository": "fake/weights", "revision": revision}}
        write_models(content, [MAIN[0] | weights, MAIN[1], *OTHER])

    file = content / "replies/main-1.jsonl"
    records = [json.loads(line) | {"revision": "aaa"} for line in file.read_bytes().splitlines()]
    file.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    counts = []
    for revision in ("aaa", "bbb"):
        set_revision(revision)
        panel = json.loads(run_cli("status", "--json", cwd=content.parent).stdout)["panels"][0]
        counts.append((panel["cached"], panel["stale"], panel["missing"]))
    assert counts == [(10, 0, 0), (5, 5, 5)]


@pytest.mark.parametrize("imported", [False, True])
def test_a_renamed_configuration_keeps_its_replies_once_its_file_is_renamed(content, imported):
    if imported:
        make_imported(content)
    configs = read_yaml(content / "models.yaml")["configurations"]
    write_models(content, [configs[0] | {"id": "renamed"}, *configs[1:]])
    remedy = "replies/main-1.jsonl belongs to no configuration, and is not scored. If you renamed"
    assert remedy in refusal(content)
    if not imported:
        assert remedy in run_cli("fetch", cwd=content.parent, check=False).stderr
    (content / "replies/main-1.jsonl").rename(content / "replies/renamed.jsonl")
    assert (publish(content), result(content)) == ("", STANDING)
    scored = {row["config"] for row in read_csv(content.parent / "site/data/scores.csv")}
    assert {"renamed", "main-2"} <= scored
