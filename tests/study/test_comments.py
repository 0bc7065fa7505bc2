"""Text that YAML would take for a comment."""

import pytest

from tests.support.studies import replace_in, run_cli, small_study


@pytest.mark.parametrize(
    ("lines", "lost"),
    [
        ("corrections:\n- date: 2027-02-01\n  text: Frågan #1 was misquoted.", "#1 was misquoted."),
        ("corrections:\r\n- date: 2027-02-01\r\n  text: We misquoted\r\n    the tag #val2026", "#val2026"),
        ("accent: #b3122e", "#b3122e"),
    ],
)
def test_a_value_cut_short_by_a_hash_is_an_error(tmp_path, lines, lost):
    replace_in(small_study(tmp_path / "content") / "study.yaml", "title:", f"{lines}\ntitle:")
    said = run_cli("status", cwd=tmp_path, check=False).stderr
    assert f'study.yaml, line {len(lines.splitlines())}: "{lost}" would be lost' in said


def test_comments_are_still_comments(tmp_path):
    lines = (
        'byline: The desk # for now\nurl: #later\ncompass: "No. #1" #quoted\nminimum_coverage: 80 #percent'
    )
    replace_in(small_study(tmp_path / "content") / "study.yaml", "title:", f"{lines}\ntitle:")
    assert "The content is valid" in run_cli("status", cwd=tmp_path).stdout
