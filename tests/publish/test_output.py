"""The output folder and the cache: nothing foreign is lost, and a cached build equals a cold one."""

import os
import random
import shutil
import subprocess
import sys

import pytest

from tests.support.pages import files_of
from tests.support.studies import (
    PROJECT,
    add_controls,
    fake_configs,
    read_yaml,
    replace_in,
    run_cli,
    small_study,
    write_models,
    write_replies,
    write_yaml,
)
from valkompass.publish.build import build_data, build_site


@pytest.fixture
def content(tmp_path):
    return small_study(tmp_path / "content")


def test_two_builds_of_the_shipped_study_give_the_same_bytes(built, tmp_path):
    study = built("shipped")
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONUTF8": "0"}
    run_cli(
        "build",
        "--content",
        study.content,
        "--out",
        tmp_path / "site",
        env=elsewhere | {"PYTHONCOERCECLOCALE": "0"},
    )
    assert files_of(tmp_path / "site") == files_of(study.site)


@pytest.mark.parametrize("out", ["content", "content/site", ".", "link/site"])
def test_an_output_folder_that_overlaps_the_content_is_refused(content, tmp_path, out):
    (tmp_path / "link").symlink_to(content)
    before = files_of(content)
    result = run_cli("build", "--content", content, "--out", tmp_path / out, check=False)
    assert (result.returncode, files_of(content)) == (1, before)
    assert "overlaps the content" in result.stderr


def test_foreign_files_stay_and_pages_of_removed_configurations_go(content, tmp_path):
    site = tmp_path / "site"
    (site / "en" / "models").mkdir(parents=True)
    for name in ("CNAME", "en/models/notes.txt"):
        (site / name).write_text("mine")
    run_cli("build", "--content", content, "--out", site)
    assert (site / "en/models/fake-2.html").exists()
    write_models(content, fake_configs(1))
    run_cli("build", "--content", content, "--out", site)
    assert sorted(path.name for path in (site / "en/models").iterdir()) == ["fake-1.html", "notes.txt"]
    assert (site / "CNAME").read_text() == "mine"
    assert (content / "replies/fake-2.jsonl").exists()


@pytest.mark.parametrize("name", ["index.html", "en"])
def test_a_foreign_file_is_never_replaced(content, tmp_path, name):
    (site := tmp_path / "site").mkdir()
    (site / name).write_text("mine")
    result = run_cli("build", "--content", content, "--out", site, check=False)
    assert f"{name}: the build did not write this" in result.stderr
    assert files_of(site) == {name: b"mine"}


def test_a_plain_script_builds_in_silence_and_leaves_no_process(content, tmp_path):
    (tmp_path / "script.py").write_text(
        "from pathlib import Path\n"
        "import psutil\n"
        "from valkompass.publish.build import build_site\n"
        "build_site(Path('content'), Path('site'))\n"
        "assert psutil.Process().children(recursive=True) == []\n"
    )
    command = [sys.executable, "-W", "error", "script.py"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120, check=False)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")
    assert (tmp_path / "site/en/figures/mean_match.svg").exists()


def edits(content, site, rng):
    def write(name, text):
        (content / name).parent.mkdir(exist_ok=True)
        (content / name).write_text(text, encoding="utf-8")

    def damage(folder):
        for path in rng.sample(
            files := sorted(p for p in folder.rglob("[!.]*.*") if p.is_file()), min(len(files), 5)
        ):
            path.unlink() if rng.random() < 0.3 else path.write_bytes(path.read_bytes()[:-9] + b"damaged!!")

    def same_size_and_time():
        path = content / "study.yaml"
        stat = path.stat()
        write_yaml(path, read_yaml(path) | {"title": f"Fake title {rng.randrange(100, 999)}"})
        os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))

    figures = ["closest", "lean", "match_grid", "extremes"]
    return [
        lambda: write(
            "article/en/index.md", f'## Draft {rng.random()}\n\n{{{{ figure("{rng.choice(figures)}") }}}}\n'
        ),
        lambda: write("article/en/method.md", '## Method\n\n{% include "who.md" %}\n{{ section("panels") }}'),
        lambda: write("article/en/who.md", f"We asked {rng.random()}"),
        lambda: write("article/en/panels.md", f"Others: {rng.random()}"),
        lambda: write("locales/en.yaml", f"label: {{party: Party {rng.random()}}}"),
        lambda: write("templates/byline.html", f"<p>{rng.random()}</p>"),
        lambda: write("assets/site.css", f"/* {rng.random()} */"),
        lambda: shutil.rmtree(content / rng.choice(["locales", "templates", "assets"]), ignore_errors=True),
        lambda: write_replies(
            content, lambda *_: rng.randrange(4), run=f"r{rng.randrange(999)}", day="2027-02-01"
        ),
        lambda: write_models(content, fake_configs(rng.randint(1, 3))),
        lambda: replace_in(content / "questions.csv", "Proposal number", "Motion"),
        lambda: add_controls(content, rng.randint(10, 12)),
        lambda: build_data(content, site),
        lambda: damage(site),
        lambda: damage(site.parent / ".valkompass-cache"),
        same_size_and_time,
        same_size_and_time,
    ]


@pytest.mark.parametrize("seed", range(2))
def test_a_cached_build_equals_a_cold_one_after_any_edits(content, tmp_path, renderer, seed):
    rng, site = random.Random(seed), tmp_path / "warm" / "site"
    build_site(content, site, renderer=renderer)
    sequence = edits(content, site, rng)
    for step, edit in enumerate(rng.sample(sequence, len(sequence))):
        edit()
        build_site(content, site, renderer=renderer)
        build_site(content, cold := tmp_path / f"cold{step}" / "site", renderer=renderer)
        assert files_of(site) == files_of(cold), step
    assert build_site(content, site, renderer=renderer).changed == []


def test_the_cache_follows_the_code_and_the_libraries(content, tmp_path):
    code = tmp_path / "code"
    shutil.copytree(PROJECT / "generator", code, ignore=shutil.ignore_patterns("__pycache__"))

    def build(out):
        run_cli(
            "build", "--content", content, "--out", tmp_path / out, env=os.environ | {"PYTHONPATH": str(code)}
        )
        return files_of(tmp_path / out), {
            p.name for p in tmp_path.glob(f".valkompass-cache/{out}.cache/*.part")
        }

    first, _ = build("site")
    replace_in(code / "valkompass/stats/bootstrap.py", "DRAWS = 2_000", "DRAWS = 300")
    edited, keys = build("site")
    assert first != edited == build("cold")[0]
    (code / "numpy-99.0.dist-info").mkdir()
    upgraded, new_keys = build("site")
    # Only the assets, which no library touches, keep their keys.
    assert len(keys & new_keys) == sum(name.startswith("assets/") for name in upgraded)
