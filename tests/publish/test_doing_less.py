"""What makes a build quick must not change what it gives: the second core, and all that is kept."""

import gc
import os
import re
import shutil
import subprocess
import sys
import threading

import pytest

import valkompass
from tests.support.judging import open_study, write_judgements
from tests.support.studies import PROJECT, replace_in, run_cli, small_study, with_article, write_replies
from valkompass import report
from valkompass.folders import files_in
from valkompass.publish.build import build_site
from valkompass.publish.exchanges import Exchange
from valkompass.publish.pages import Pages
from valkompass.publish.sections import Sections
from valkompass.replies import store
from valkompass.untouched import kept_while_untouched

SECOND_CORE = """
import os, signal, threading, time
import psutil
from valkompass.publish.second_core import started

parent = os.getpid()
with started(os.getpid) as result:
    print(result() != parent)
with started(lambda: os.getpid() == parent or os.kill(os.getpid(), signal.SIGKILL)) as result:
    print(result())
try:
    with started(lambda: {}["lost"]) as result:
        result()
except KeyError as error:
    print(error)
with started(lambda: time.sleep(600)):
    pass
print(psutil.Process().children())
threading.Thread(target=time.sleep, args=[600], daemon=True).start()
with started(os.getpid) as result:
    print(result() == parent)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_work_on_the_second_core_is_returned_redone_or_stopped():
    done = subprocess.run(
        [sys.executable, "-c", SECOND_CORE], capture_output=True, text=True, timeout=120, check=True
    )
    assert (done.stdout.splitlines(), done.stderr) == (["True", "True", "'lost'", "[]", "True"], "")


def test_the_library_takes_its_results_from_a_build_until_the_replies_change(tmp_path, monkeypatch):
    content = small_study(tmp_path / "content")
    computed = valkompass.load(content).scores
    valkompass.load(content).write_data(tmp_path / "site")
    with monkeypatch.context() as patch:
        patch.delattr(report.Inventory, "samples")  # so nothing can be computed
        assert valkompass.load(content).scores.equals(computed)

    shutil.rmtree(content / "replies")
    write_replies(content, lambda *_: 0)
    assert list(valkompass.load(content).scores["match"]) != list(computed["match"])


def test_results_of_edited_content_never_meet_the_content_that_was_loaded(tmp_path):
    content = small_study(tmp_path / "content")
    computed, loaded = valkompass.load(content).scores, valkompass.load(content)
    replace_in(content / "questions.csv", "Proposal number", "Motion")
    valkompass.load(content).write_data(tmp_path / "site")
    assert loaded.scores.equals(computed)


def test_only_the_package_s_templates_stay_compiled_and_an_edit_to_one_shows(tmp_path):
    package = tmp_path / "code/valkompass"
    shutil.copytree(PROJECT / "generator/valkompass", package, ignore=shutil.ignore_patterns("__pycache__"))
    small_study(tmp_path / "content", "An author's draft.")
    options = {
        "cwd": tmp_path,
        "env": os.environ | {"PYTHONPATH": str(package.parent), "TMPDIR": str(tmp_path)},
    }
    run_cli("build", **options)
    kept = b"".join(path.read_bytes() for path in tmp_path.glob("*/valkompass-*.jinja"))
    assert (b"<h1>" in kept, b"An author" in kept) == (True, False)

    replace_in(package / "publish/templates/model.html", "<h1>", "<h1>Edited ")
    run_cli("build", **options)
    assert "<h1>Edited " in (tmp_path / "site/en/models/fake-1.html").read_text(encoding="utf-8")


def test_a_file_too_large_to_keep_gives_the_same_records_oldest_first(tmp_path, monkeypatch):
    content = small_study(tmp_path / "content")
    write_replies(content, lambda *_: 0, run="earlier", day="2026-01-01")
    path = content / "replies/fake-1.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\n") + b'{"format": 1, "con')
    kept = list(store.OldestFirst(path))
    monkeypatch.setattr(store, "LARGEST_KEPT", 0)
    assert list(store.OldestFirst(path)) == kept == sorted(store.read_records(path), key=lambda r: r.stored)
    assert kept[0].run == "earlier" != kept[-1].run


def test_a_judge_s_file_too_large_to_keep_gives_the_same_pages(tmp_path, renderer, monkeypatch):
    content = tmp_path / "content"
    open_study(content, lambda config, question, _: f"{config} likes proposal {question.id}.", questions=4)
    write_judgements(with_article(content), lambda reply, _: ("Good", f"Judged: {reply}"))
    build_site(content, tmp_path / "kept", renderer=renderer)
    monkeypatch.setattr(store, "LARGEST_KEPT", 0)
    build_site(content, tmp_path / "read", renderer=renderer)
    kept, read = ({n: p.read_bytes() for n, p in files_in(tmp_path / s).items()} for s in ("kept", "read"))
    assert read == kept
    judged = re.findall(r"Judged: (\S+) likes proposal (\d)", read["en/models/fake-2.html"].decode())
    assert list(dict.fromkeys(judged)) == [("fake-2", number) for number in "1234"]


def test_a_model_s_raw_replies_are_let_go_before_the_next_model_s_page(tmp_path, renderer, monkeypatch):
    content = tmp_path / "content"
    open_study(content, lambda config, question, _: f"{config} likes proposal {question.id}.", questions=4)
    held, write_model = [], Pages.write_model

    def counting(*arguments):
        held.append(sum(type(value) is Exchange for value in gc.get_objects()))
        write_model(*arguments)

    monkeypatch.setattr(Pages, "write_model", counting)
    monkeypatch.setattr(threading, "active_count", lambda: 2)  # so that this process writes the pages
    gc.collect()
    gc.disable()  # the commands collect as seldom
    try:
        build_site(with_article(content), tmp_path / "site", renderer=renderer)
    finally:
        gc.enable()
    assert len(held) > 1
    assert set(held) == {0}


def test_a_file_is_read_again_only_if_it_is_touched_or_just_saved(tmp_path):
    path, reads = tmp_path / "draft", []
    read = kept_while_untouched(files=1)(lambda path: reads.append(path.read_text()))
    for text in ("one", "two"):
        path.write_text(text)
        os.utime(path, (0, len(reads)))
        read(path), read(path)
    path.write_text("new")
    read(path), read(path)
    assert reads == ["one", "two", "new", "new"]


def test_an_edit_reaches_just_the_pages_that_use_the_file(tmp_path, renderer, monkeypatch):
    content, site = small_study(tmp_path / "content", "A story."), tmp_path / "site"
    written, page = [], Sections.page
    monkeypatch.setattr(Sections, "page", lambda self, name: written.append(name) or page(self, name))

    def rewritten(**files):
        written.clear()
        for name, text in files.items():
            (content / f"article/en/{name}.md").write_text(text, encoding="utf-8")
        build_site(content, site, renderer=renderer)
        return written, (site / "en/index.html").read_text(encoding="utf-8")

    rewritten(aside="First aside.")
    assert rewritten(aside="Second aside.")[0] == []
    assert "Second aside." in rewritten(index='{% include "aside.md" %}')[1]
    pages, story = rewritten(aside="Third aside.")
    assert (pages, "Third aside." in story) == (["index"], True)
