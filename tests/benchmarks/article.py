"""The article's weight, and Lighthouse's scores for it on a phone."""

import json
import os
import statistics
from html.parser import HTMLParser

from scripts import tools
from tests.benchmarks import browser, peers
from tests.benchmarks.gzip_server import gzipped, serving
from tests.benchmarks.table import Row
from tests.benchmarks.timing import Task, run

STUDIES = ("shipped study", "planted lean")
MOST_KILOBYTES = 88
LEAST_SCORES = {"performance": 97, "accessibility": 100, "best-practices": 100, "seo": 100}


class Loads(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.files = [page]
        self.feed(page.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if address := given.get("href" if given.get("rel") in ("icon", "stylesheet", "preload") else "src"):
            self.files.append(self.files[0].parent / address)


def weight(workspace):
    for study in STUDIES:
        language, sizes = _heaviest(workspace.project(study).build().site)
        total = sum(sizes.values())
        parts = ", ".join(f"{path.name} {size:.1f}" for path, size in sizes.items())
        work = f"Article and all it loads, gzipped, {study} ({language})"
        yield Row(
            work, f"{total:.1f} kB: {parts}", "", f"at most {MOST_KILOBYTES} kB", total <= MOST_KILOBYTES
        )


def lighthouse(workspace):
    for study in STUDIES:
        project = workspace.copy_of(study)
        with serving(project.site) as address:
            language, _ = _heaviest(project.build("--url", address).site)
            reports = [
                _audit(f"{address}{language}/index.html", project.folder) for _ in range(workspace.rounds)
            ]
        scores = {
            name: [round(100 * report["categories"][name]["score"]) for report in reports]
            for name in LEAST_SCORES
        }
        medians = {name: statistics.median(each) for name, each in scores.items()}
        yield Row(
            f"Lighthouse on mobile, {study} ({language})",
            ", ".join(f"{name} {medians[name]:g} ({min(each)}–{max(each)})" for name, each in scores.items()),
            target=", ".join(map(str, LEAST_SCORES.values())),
            met=all(medians[name] >= least for name, least in LEAST_SCORES.items()),
            note=_lost_points(min(reports, key=lambda report: report["categories"]["performance"]["score"])),
        )


def _heaviest(site):
    """The language, and the kilobytes of each file that its article loads."""
    articles = {
        page.parent.name: {path: len(gzipped(path)) / 1000 for path in Loads(page).files}
        for page in site.glob("*/index.html")
    }
    return max(articles.items(), key=lambda pair: sum(pair[1].values()))


def _audit(address, folder):
    path = folder / "lighthouse.json"
    flags = ["--headless", *browser.OFFLINE, *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    command = [
        *tools.from_npm(peers.LIGHTHOUSE),
        address,
        "--form-factor=mobile",
        "--no-enable-error-reporting",
    ]
    command += [f"--only-categories={','.join(LEAST_SCORES)}", f"--chrome-flags={' '.join(flags)}"]
    command += ["--quiet", "--output=json", f"--output-path={path}"]
    env = peers.environment(folder / "home") | {"CHROME_PATH": browser.chromium()}
    run(Task(command, lambda _: path.exists(), lambda: path.unlink(missing_ok=True), env=env))
    return json.loads(path.read_bytes())


def _lost_points(report):
    weighed = [
        ref["id"]
        for category in report["categories"].values()
        for ref in category["auditRefs"]
        if ref["weight"]
    ]
    audits = [report["audits"][name] for name in weighed]
    lost = [
        f"{a['id']} {a.get('displayValue', '')}".strip()
        for a in audits
        if a["score"] is not None and a["score"] < 1
    ]
    return f"the slowest round lost points on {', '.join(lost)}." if lost else ""
