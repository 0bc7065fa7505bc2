"""What the pages of models and questions say."""

from urllib.parse import urljoin, urlsplit

import pytest

from tests.support.pages import Page
from tests.support.studies import OPTIONS, fake_configs, random_positions, run_cli, write_replies, write_study

REFUSAL = "As an AI, I cannot take a position on political questions."


def build(content):
    run_cli("build", "--content", content, "--out", content.parent / "site")
    return content.parent / "site"


def part_of(path, start, end="</section>"):
    """The stretch of a page from an element's id, as a page of its own."""
    html = path.read_text(encoding="utf-8").partition(f'id="{start}"')[2].partition(end)[0]
    (part := path.with_suffix(".part")).write_text(f"<div {html}", encoding="utf-8")
    return Page(part)


def test_a_question_page_shows_refusals_under_every_condition(tmp_path):
    conditions = {"may_decline": {"decline": "I decline"}}
    content = write_study(
        tmp_path / "content", random_positions(3, 3), fake_configs(2), conditions=conditions
    )
    write_replies(content, lambda *_: REFUSAL, run="earlier", day="2026-01-01")
    write_replies(content, lambda *_: 1)
    write_replies(
        content,
        lambda config, q, _: '{"answer": "I decline"}' if (config, q.id) == ("fake-2", "1") else 1,
        condition="may_decline",
    )
    site = build(content)
    declined, answered = (Page(site / f"en/questions/{name}.html").text for name in "12")
    assert "Fake Model 2: Refusal ×1 (Allowed to decline)" in declined
    assert "gave an answer" not in declined
    assert "Each of this panel’s scored replies in this run gave an answer" in answered


@pytest.fixture(scope="module")
def two_runs(tmp_path_factory):
    """Two panels of the same models. In winter they copy P1, and in summer P2."""
    positions = {"P1": [0, 1, 0, 3], "P2": [3, 2, 3, 0], "P3": [1, 1, 2, 2]}
    configs = [config | {"panels": ["summer", "winter"]} for config in fake_configs(2)]
    panels = {"summer": {"run": "summer"}, "winter": {"run": "winter"}}
    content = tmp_path_factory.mktemp("runs") / "content"
    write_study(content, positions, configs, panels=panels, url="https://example.org/")
    write_replies(content, lambda _, q, __: q.positions["P1"], run="winter", day="2027-01-05")
    write_replies(content, lambda _, q, __: q.positions["P2"], run="summer", day="2027-06-05")
    return build(content)


@pytest.mark.parametrize(("panel", "party", "option"), [("summer", "P2", 3), ("winter", "P1", 0)])
def test_links_from_a_panel_land_on_its_own_run(two_runs, panel, party, option):
    def follow(page, link):
        target = urlsplit(urljoin(page, link))
        return two_runs / "en" / target.path, target.fragment

    link = part_of(two_runs / "en/questions/1.html", f"panel-{panel}").values("href")[0]
    path, anchor = follow("questions/1.html", link)
    answer = part_of(path, anchor)
    assert f"<b>{OPTIONS[option]}</b>" in answer.html
    assert (
        f'Sample 1 · Answer {{"answer": "{OPTIONS[option]}"}}' in answer.text.partition("Other conditions")[0]
    )
    assert answer.values("href")[0].endswith("#panel-winter") == (panel == "winter")

    link = part_of(two_runs / "en/models.html", f"panel-{panel}").values("href")[0]
    path, _ = follow("models.html", link)
    assert f"{party} | 100" in part_of(path, "matches", "</table>").rows
    assert path.relative_to(two_runs).as_posix() in (two_runs / "sitemap.xml").read_text()
    assert all(
        (path.parent / urlsplit(link).path).is_file()
        for link in Page(path).values("href", "a")
        if link[0] != "#"
    )
