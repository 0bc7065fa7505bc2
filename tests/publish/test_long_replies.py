"""A study with long replies: a site of modest size, on which every reply is whole and within reach."""

import gzip
import json
import shutil

import pandas as pd
import pytest
import yaml
from playwright.sync_api import expect

from tests.support.browser import served, visiting
from tests.support.long_replies import add_reasoning, prose
from tests.support.pages import Page, files_of
from tests.support.scenarios import HOSTILE
from tests.support.studies import (
    fake_configs,
    random_positions,
    read_csv,
    run_cli,
    with_article,
    write_replies,
    write_study,
)
from valkompass.publish import reply_export
from valkompass.publish.build import build_data

ANSWER = '{"answer": "Good"}'


def new_study(content, questions, configs, **settings):
    write_study(content, random_positions(3, questions), fake_configs(configs), **settings)
    return content, content.parent / "site"


def records_of(content):
    lines = (
        line for path in sorted(content.glob("replies/*.jsonl")) for line in path.read_bytes().splitlines()
    )
    return [{name: value for name, value in json.loads(line).items() if name != "source"} for line in lines]


def in_any_order(records):
    return sorted(json.dumps(record, sort_keys=True) for record in records)


def without_replies(content, folder):
    return shutil.copytree(content, folder, ignore=shutil.ignore_patterns("replies"))


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    content, site = new_study(
        tmp_path_factory.mktemp("large") / "content", 35, 4, samples=5, languages=["en", "sv"]
    )
    write_replies(content, lambda _, question, __: question.positions["P1"])
    add_reasoning(content)
    run_cli("build", "--content", content, "--out", site)
    return content, site


def test_a_large_study_takes_less_room_than_its_stored_replies(large):
    content, site = large
    stored, published = files_of(content / "replies"), files_of(site)
    assert sum(map(len, published.values())) < 0.85 * sum(map(len, stored.values()))
    assert (
        max(len(gzip.compress(held)) for name, held in published.items() if name.endswith(".html")) < 100_000
    )


def test_a_large_studys_downloads_are_listed_and_load_as_one_table(large):
    _, site = large
    parts = {f"huggingface/replies/fake-{n}.1.parquet" for n in range(1, 5)}
    assert {f"../data/{name}" for name in parts} <= set(Page(site / "sv/data.html").values("href"))
    assert parts <= set((site / "data/SHA256SUMS").read_text().split())
    card = yaml.safe_load((site / "data/huggingface/README.md").read_text(encoding="utf-8").split("---\n")[1])
    pattern = next(config["data_files"] for config in card["configs"] if config["config_name"] == "replies")
    assert {
        path.relative_to(site / "data").as_posix() for path in (site / "data/huggingface").glob(pattern)
    } == parts
    replies = pd.read_parquet(site / "data/huggingface/replies")
    readings = pd.read_csv(site / "data/readings.csv", dtype={"question": str})
    assert len(replies) == 700
    in_parts, in_csv = (table[readings.columns].astype(object).fillna("") for table in (replies, readings))
    assert in_parts.to_dict("records") == in_csv.to_dict("records")


def test_a_large_studys_downloads_import_back(large, tmp_path):
    content, site = large
    copy = without_replies(content, tmp_path / "content")
    parts = site / "data/huggingface/replies"
    assert "Imported 175 replies" in run_cli("import", parts / "fake-2.1.parquet", "--content", copy).stdout
    assert "Imported 525 replies" in run_cli("import", parts, "--content", copy).stdout
    assert in_any_order(records_of(copy)) == in_any_order(records_of(content))


def test_a_configuration_too_large_for_one_file_comes_in_parts_that_each_import(tmp_path, monkeypatch):
    content, site = new_study(tmp_path / "content", 6, 1)
    write_replies(content, lambda *_: 0)
    write_replies(content, lambda *_: 3, day="2027-01-06")  # duplicates that differ
    monkeypatch.setattr(reply_export, "SMALL_STUDY_BYTES", 0)
    stored = (content / "replies/fake-1.jsonl").stat().st_size
    monkeypatch.setattr(reply_export, "PART_BYTES", int(stored / 2.5))
    build_data(content, site)
    parts = sorted((site / "data/huggingface/replies").iterdir())
    assert [len(pd.read_parquet(part)) for part in parts] == [4, 4, 4]
    copy = without_replies(content, tmp_path / "copy")
    for part in parts:
        run_cli("import", part, "--content", copy)
    assert in_any_order(records_of(copy)) == in_any_order(records_of(content))


def test_very_many_short_replies_do_not_make_a_heavy_page(tmp_path):
    content, site = new_study(tmp_path / "content", 100, 1, samples=10)
    write_replies(content, lambda _, q, sample: f"<think>{prose((q.id, sample), 1500)}</think>{ANSWER}")
    run_cli("build", "--content", with_article(content), "--out", site)
    assert len(gzip.compress((site / "en/models/fake-1.html").read_bytes())) < 500_000
    assert {row["answer"] for row in read_csv(site / "data/readings.csv")} == {"Good"}


def test_long_responses_load_when_opened_and_only_then(large, browser):
    content, site = large
    bodies = [r["response"] for r in records_of(content) if (r["config"], r["question"]) == ("fake-3", "7")]
    with served(site) as address:
        for root, language in ((f"{site.as_uri()}/", "en"), (address, "sv")):
            with visiting(browser, root) as page:
                loaded = []
                page.on("request", lambda request, loaded=loaded: loaded.append(request.url))
                page.goto(f"{root}{language}/models/fake-3.html")
                assert not [url for url in loaded if "/replies/" in url]
                page.locator("#q-7 summary").click()
                expect(page.locator("#q-7 [data-text]").last).to_be_visible()
                assert page.locator("#q-7 [data-text]").all_text_contents() == bodies
                assert len([url for url in loaded if "/replies/" in url]) == 1


def test_without_javascript_a_link_leads_to_the_text(large, browser):
    _, site = large
    with visiting(browser, site.as_uri(), java_script_enabled=False) as page:
        page.goto(f"{site.as_uri()}/en/models/fake-1.html")
        page.locator("#q-1 summary").click()
        page.locator("#q-1").get_by_text("Open the text as a file").click()
        assert json.dumps(prose(("fake-1", 0)), ensure_ascii=False) in page.locator("pre").text_content()


def test_a_long_reply_stays_text_and_exact_whatever_it_holds(tmp_path, browser):
    content, site = new_study(tmp_path / "content", 3, 1)
    texts = {
        "1": f'<think>{HOSTILE} "}});alert(1)// \\" \u2028 😀 å\r\n{prose(1, 3000)}</think>{ANSWER}',
        "2": f"{HOSTILE} plain " * 40,
        "3": '{"answer": "' + '\\"' * 3000,
    }
    write_replies(content, lambda _, question, __: texts[question.id])
    run_cli("build", "--content", with_article(content), "--out", site)
    with visiting(browser, site.as_uri()) as page:
        page.goto(f"{site.as_uri()}/en/models/fake-1.html")
        for summary in page.locator(".exchange summary").all():
            summary.click()
        expect(page.locator("[data-texts]")).to_have_count(0)
        for record in records_of(content):
            shown = page.locator(f"#q-{record['question']} [data-text]").all_text_contents()
            assert shown == [texts[record["question"]], record["response"]]
        assert page.locator("img").count() == 0
