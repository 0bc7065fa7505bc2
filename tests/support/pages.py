"""Reading built pages without a browser."""

import json
import re
from html.parser import HTMLParser

BLOCKS = {"p", "li", "h1", "h2", "h3", "figcaption", "summary", "tr", "dd", "dt", "br"}
CELLS = {"td", "th"}


class Page(HTMLParser):
    def __init__(self, path=None, html=None):
        super().__init__()
        self.html = html or path.read_text(encoding="utf-8")
        self.tags, self._parts, self._hidden = [], [], 0
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self._hidden += tag in ("script", "style", "svg", "head")
        self._parts.append("\v" if tag in CELLS else "\f" if tag in BLOCKS else "")

    def handle_endtag(self, tag):
        self._hidden -= tag in ("script", "style", "svg", "head")

    def handle_data(self, data):
        if not self._hidden:
            self._parts.append(data)

    @property
    def text(self):
        """A line per block, with ordinary spaces."""
        return self._lines(cell_mark="\f")

    @property
    def rows(self):
        """The text with each table row on one line."""
        return self._lines(cell_mark=" | ") + "\n"

    @property
    def prose(self):
        """What is there to be read: the main text, with only the title and subtitle of each figure."""
        main = re.search(r"<main.*</main>", self.html, re.DOTALL)[0]
        return Page(
            html=re.sub(r"<nav.*?</nav>|(?<=</figcaption>).*?</figure>", "", main, flags=re.DOTALL)
        ).text

    def _lines(self, cell_mark):
        blocks = "".join(self._parts).replace("\v", cell_mark).split("\f")
        return "\n".join(filter(None, (" ".join(block.split()) for block in blocks)))

    def values(self, attribute, tag=None):
        return [attrs[attribute] for name, attrs in self.tags if attribute in attrs and tag in (None, name)]

    @property
    def figures(self):
        return [name.removeprefix("figure-") for name in self.values("id", "figure")]

    @property
    def sections(self):
        return self.values("id", "h2")

    @property
    def standfirst(self):
        return re.search(r'class="standfirst">(.*?)</p>', self.html)[1]


def findings_of(site):
    """Those of the leading panel and of the study as a whole."""
    published = json.loads((site / "data" / "findings.json").read_bytes())
    panels = [finding["panel"] for finding in published["findings"] if finding["panel"]]
    focus = published["lead"] or next(iter(panels), None)
    return [finding for finding in published["findings"] if finding["panel"] in (None, focus)]


def files_of(site):
    return {
        path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()
    }
