import os

from tests.support.fetching import config
from tests.support.studies import random_positions, run_cli, write_replies, write_study


def test_status_counts_each_panel_and_names_the_next_command(tmp_path):
    configs = [config("a", "done"), config("b", "begun"), config("c", "loaded", endpoint=None)]
    folder = write_study(tmp_path / "content", random_positions(3, 4), configs)
    write_replies(
        folder, lambda name, question, sample: 0 if name == "a" or question.id == "1" else None, "ab"
    )
    (folder / "replies" / "försvunnen.jsonl").touch()
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    text = run_cli("status", cwd=tmp_path, env=ascii_only).stdout
    assert [" ".join(line.split()) for line in text.splitlines()[2:6]] == [
        "panel run configurations cached missing stale failed next",
        "done first 1 4 0 0 0",
        "begun first 1 1 3 0 0 valkompass fetch --panel begun",
        "loaded first 1 0 0 0 0 valkompass import FILE",
    ]
    assert "rsvunnen.jsonl belongs to no configuration" in text
    assert text.endswith("Next: valkompass fetch --panel begun\n")


def test_status_reports_every_fault_in_the_content_at_once(tmp_path):
    write_study(tmp_path, random_positions(3, 2), [config("a", endpoint="fak")], map_axis=["P1", "P9"])
    result = run_cli("status", "--content", tmp_path, check=False)
    assert result.returncode == 1
    assert 'unknown endpoint "fak"' in result.stderr
    assert 'unknown party "P9"' in result.stderr
