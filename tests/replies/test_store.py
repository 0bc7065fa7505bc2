import codecs

import pytest

from tests.support.wire import fetched_record
from valkompass.errors import UserError
from valkompass.replies import store

RECORDS = [fetched_record('{"text": "på\u2028två rader"}', ("Ja", "Nej"), sample=n) for n in (1, 2)]
ONE, TWO = (record.line() for record in RECORDS)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fake.jsonl"


@pytest.mark.parametrize(
    "content",
    [
        (ONE + TWO).replace(b"\n", b"\r\n"),
        codecs.BOM_UTF8 + ONE + b"\n\n" + TWO.strip(),
        b"<<<<<<< HEAD\n" + ONE + b"||||||| base\n=======\n" + TWO + b">>>>>>> theirs\n",
        ONE + ONE[:90] + b"\n" + TWO,
        ONE + TWO + b"\0" * 50,
    ],
    ids=["crlf", "editor", "conflict", "torn-then-merged", "power-cut"],
)
def test_files_load_after_git_editors_and_crashes(path, content):
    path.write_bytes(content)
    assert list(store.read_records(path)) == RECORDS


def test_a_write_torn_at_any_byte_is_passed_over_and_then_mended(path):
    for length in range(len(TWO) - 1):
        path.write_bytes(ONE + TWO[:length])
        assert list(store.read_records(path)) == RECORDS[:1]
        with store.open_to_append(path) as file:
            file.write(TWO)
        assert path.read_bytes() == ONE + TWO


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (b"notes\n", "line 2: not a reply record"),
        (TWO.replace(b'"sample":2', b'"sample":0'), r"line 2: not a reply record \(sample"),
        (b'{"format": 3, "all": "new"}\n', "line 2: a record of format 3.*Upgrade"),
        (TWO.replace(b'"format":2', b'"format":3'), "line 2: a record of format 3.*Upgrade"),
    ],
)
def test_other_damage_is_named(path, line, words):
    path.write_bytes(ONE + line)
    with pytest.raises(UserError, match=words):
        list(store.read_records(path))


def test_no_file_changes_unless_all_can_be_written(path):
    path.write_bytes(ONE)
    (path.parent / "blocked.jsonl").mkdir()
    with pytest.raises(OSError, match="blocked"):
        store.append_all(path.parent, {"fake": [TWO], "blocked": [TWO]})
    assert path.read_bytes() == ONE
    assert not list(path.parent.glob(".*"))
