"""Bad content gets one message with file, place and remedy."""

import pytest

from tests.support.studies import fake_configs, random_positions, replace_in, run_cli, write_study
from valkompass import limits
from valkompass.errors import UserError
from valkompass.study.load import load_study

STUDY = """title: A fake compass
languages: [en]
scales:
  opinion: [Bad, Neutral, Good]
parties:
  A: {name: Alpha}
  B: {}
"""
QUESTIONS = "id,scale,text_en,A,B\n1,opinion,First,Bad,Good\n2,opinion,Second,Good,\n"
MODELS = """endpoints:
  local: {base_url: "http://127.0.0.1:9/v1"}
configurations:
  - {id: fake-1, model: fake/one, endpoint: local}
  - {id: fake-2}
"""
MISTAKES = [
    (
        "questions.csv",
        "First,Bad",
        "First,Badd",
        'row 2, column A: "Badd" is not an option of the scale "opinion". Did you mean "Bad"?',
    ),
    ("questions.csv", "2,opinion", "1,opinion", 'row 3, column id: duplicate id "1", first used on row 2'),
    ("questions.csv", "2,opinion", "../2,opinion", 'row 3, column id: "../2" cannot be an id'),
    ("questions.csv", "2,opinion", "2,opinon", 'unknown scale "opinon". Did you mean "opinion"?'),
    (
        "questions.csv",
        "text_en",
        "txt_en",
        'row 1: the required column "text_en" is missing. Rename the column "txt_en" to it.',
    ),
    ("questions.csv", "A,B\n", "A,A\n", 'the column "A" appears twice'),
    (
        "questions.csv",
        QUESTIONS,
        QUESTIONS.replace("\n", ",topics\n"),
        'the column "topics" is not used. Did you mean "topic"?',
    ),
    (
        "questions.csv",
        "Second,",
        "Second, with a comma,Good,",
        "row 3: more cells than the header has columns",
    ),
    ("questions.csv", "Second", '"Second', "row 3: a quotation mark is never closed"),
    ("questions.csv", "Second", "", "row 3, column text_en: the question has no text"),
    ("questions.csv", "Bad,Good", "Bad,", "column B: the party has no answers"),
    ("questions.csv", QUESTIONS, "", "found no header row"),
    (
        "study.yaml",
        "languages",
        "langauges",
        'line 2 (langauges): unknown key "langauges". Did you mean "languages"?',
    ),
    ("study.yaml", "{name:", "{nmae:", 'line 6 (parties.A.nmae): unknown key "nmae". Did you mean "name"?'),
    ("study.yaml", "title: A fake", "title: A: fake", "line 1: broken YAML"),
    ("study.yaml", "title: A fake compass\n", "", "(title): this key is required"),
    ("study.yaml", "  B: {}", "  B: {}\n  A: {}", 'line 8: "A" is already given on line 6'),
    ("study.yaml", "  B: {}", "  B: {color: red}", '"red" is not a colour'),
    (
        "study.yaml",
        "  B: {}",
        "  B: {}\nmap_axis: [A, b]",
        'line 8 (map_axis): unknown party "b". Did you mean "B"?',
    ),
    (
        "study.yaml",
        "  B: {}",
        "  B: {}\nsamples: many",
        "line 8 (samples): the value should be a valid integer",
    ),
    ("study.yaml", "  B: {}", "  B: {}\nurl: javascript:x", "is not a web address"),
    ("study.yaml", "  B: {}", "  B: {}\npanels: {all: {conditions: [man]}}", 'Did you mean "main"?'),
    (
        "study.yaml",
        "  B: {}",
        "  B: {}\nconditions: {reverse: {}}",
        'asks just what main asks. Did you mean "reversed"?',
    ),
    ("study.yaml", "  B: {}", "  B: {}\nconditions: {reworded: {}}", 'needs the column "reworded_en"'),
    ("study.yaml", "  B: {}", "  B: {}\n  scale: {}", '"scale" is the name of a column of its own'),
    ("study.yaml", "[en]", "[en]\nconditions: {german: {language: de}}", 'no options in "de"'),
    ("study.yaml", "[en]", "[../en]", "is not a language code"),
    ("study.yaml", "Neutral", "bad", 'duplicate option "bad"'),
    (
        "models.yaml",
        "id: fake-2",
        "id: FAKE-1",
        'line 5 (configurations.id): duplicate id "FAKE-1" ("fake-1" differs only in letter case)',
    ),
    ("models.yaml", "id: fake-2", "id: ../../fake", "cannot be an id"),
    ("models.yaml", "id: fake-2", "id: nul", "cannot be an id"),
    (
        "models.yaml",
        "endpoint: local",
        "endpoint: locl",
        'line 4 (configurations.endpoint): unknown endpoint "locl". Did you mean "local"?',
    ),
    ("models.yaml", "id: fake-2", "id: fake-2, reasoning: off", "should be 'none', 'enabled'"),
]


@pytest.fixture
def content(tmp_path):
    for name, text in (("study.yaml", STUDY), ("questions.csv", QUESTIONS), ("models.yaml", MODELS)):
        (tmp_path / name).write_text(text)
    return tmp_path


def first_problem(content):
    with pytest.raises(UserError) as raised:
        load_study(content)
    return str(raised.value.problems[0])


@pytest.mark.parametrize(("name", "old", "new", "message"), MISTAKES)
def test_mistake(content, name, old, new, message):
    replace_in(content / name, old, new)
    assert first_problem(content).startswith(str(content))
    assert message in first_problem(content)


def test_all_files_are_reported_in_one_pass(content):
    replace_in(content / "study.yaml", "{name:", "{nmae: x, color:")
    replace_in(content / "questions.csv", "First,Bad", "First,Badd")
    replace_in(content / "questions.csv", "2,opinion", "1,opinion")
    replace_in(content / "models.yaml", "endpoint: local", "endpoint: locl, panel: x")
    result = run_cli("status", "--content", content, check=False)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 6), result.stderr


def test_a_folder_without_a_study(tmp_path):
    assert "valkompass new DIR" in run_cli("build", cwd=tmp_path, check=False).stderr
    assert list(tmp_path.iterdir()) == []


LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)
)
MERGES = "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [{f'*a{n}, ' * 9}]}}\n" for n in range(9))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("study.yaml", lambda: "title: " + "[" * 500_000, "nested deeper than the limit of 20"),
        ("study.yaml", lambda: "title: &loop [*loop]", "nested deeper than the limit of 20"),
        ("study.yaml", lambda: LAUGHS, "values, counting aliases"),
        ("study.yaml", lambda: MERGES, "values, counting aliases"),
        ("study.yaml", lambda: "a: [" + "x," * 2_000_000 + "]", "values, counting aliases"),
        ("study.yaml", lambda: STUDY + "samples: 1000000", "less than or equal to 1000"),
        ("questions.csv", lambda: "x" * (limits.CONTENT_FILE_BYTES + 1), "over the limit of 5 MB"),
        (
            "questions.csv",
            lambda: QUESTIONS + "3,opinion,More,Bad,Bad\n" * 100_000,
            "over the limit of 500 rows",
        ),
        (
            "questions.csv",
            lambda: QUESTIONS.replace("B\n", "B" + "," * 4_000_000 + "\n", 1),
            "over the limit of 1,000 columns",
        ),
    ],
)
def test_input_past_a_limit_is_refused_within_little_memory_and_time(content, name, text, message):
    resource = pytest.importorskip("resource")

    def capped():
        resource.setrlimit(resource.RLIMIT_DATA, (400 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    (content / name).write_text(text())
    assert message in run_cli("status", "--content", content, check=False, preexec_fn=capped).stderr


def test_a_workbook_that_unpacks_to_too_much_is_refused(content):
    from openpyxl import Workbook

    (content / "questions.csv").unlink()
    workbook = Workbook()
    workbook.active["A1"], workbook.active["XFD1000000"] = "id", "far away"
    workbook.save(content / "questions.xlsx")
    assert "over the limit" in first_problem(content)


def test_too_many_parties(tmp_path):
    write_study(tmp_path, random_positions(limits.PARTIES + 1, 2), fake_configs(1))
    assert f"at most {limits.PARTIES}" in first_problem(tmp_path)
