"""How one result differs from another, in sentences: for an editor who deploys, and for readers."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import isclose
from typing import Any

from valkompass.errors import user_error
from valkompass.publish.csv_text import as_written
from valkompass.wording.view import View

Row = dict[str, str]
Claim = tuple[str, tuple[str, ...], str | None]  # its kind, parties and subject
LEANS = ("line_lean", "leans_towards", "leans_away")
ABOUT_A_QUESTION = ("question", "scale", "topic", "text")  # the other columns are parties
NOT_SHOWN = ("excluded", "no_replies")
FINDINGS = "data/findings.json"
MOST_LISTED = 8


@dataclass(frozen=True)
class Published:
    """A site's result, read from its downloads, since those are all that is left of an earlier build."""

    lead: str | None
    claims: dict[str | None, dict[Claim, Any]]  # the evidence, by panel
    panels: dict[str, dict[str, Row]]  # by panel and party
    members: list[Row]  # empty on a site from before there was such a table
    questions: dict[str, Row]
    names: dict[str, str]  # of the configurations

    @classmethod
    def of(cls, file: Callable[[str], str | None]) -> "Published":
        def table(name: str) -> list[Row]:
            rows = csv.DictReader(io.StringIO(file(f"data/{name}.csv") or "", newline=""))
            return [{as_written(key): as_written(cell) for key, cell in row.items()} for row in rows]

        claims: dict[str | None, dict[Claim, Any]] = {}
        panels: dict[str, dict[str, Row]] = {}
        try:
            findings = json.loads(file(FINDINGS) or "")
            for finding in findings["findings"]:
                claim = finding["claim"], tuple(finding["parties"]), finding["subject"]
                claims.setdefault(finding["panel"], {})[claim] = finding["evidence"]
            for row in table("panels"):
                panels.setdefault(row["panel"], {})[row["party"]] = row
            questions = {row["question"]: row for row in table("questions")}
            names = {row["config"]: row["name"] for row in table("configurations")}
            return cls(findings["lead"], claims, panels, table("members"), questions, names)
        except (ValueError, KeyError, TypeError, AttributeError, csv.Error):
            remedy = f"Delete {FINDINGS} from the branch, and deploy again."
            raise user_error(f"the published findings and tables cannot be read. {remedy}") from None

    def about(self, panel: str) -> Row:
        """Each party's row repeats what holds for the whole panel."""
        return next(iter(self.panels.get(panel, {}).values()), {})

    def has_result(self, panel: str) -> bool:
        """Where too few models count, the means are only what they would have been."""
        return bool(self.about(panel)) and self.about(panel).get("hypothetical") != "1"

    def count(self, panel: str) -> int:
        counted = sum(self.shown(panel).values())
        return counted if self.members else int(self.about(panel)["configurations"])

    def shown(self, panel: str) -> dict[str, bool]:
        """The panel's members that have replies, and whether each counts."""
        rows = (row for row in self.members if row["panel"] == panel and row["reason"] not in NOT_SHOWN)
        return {row["config"]: row["counted"] == "1" for row in rows}


@dataclass(frozen=True)
class Differences:
    """The sentences, in the view's language."""

    before: Published
    after: Published
    view: View
    for_editor: bool = False  # who is also told the names of the findings that have no sentence here

    def __iter__(self) -> Iterator[str]:
        before, after = self.before, self.after
        yield from self._lead()
        yield from self._questions()
        named = [after.lead, *after.panels, *before.panels, *after.claims, *before.claims]
        panels = [panel for panel in dict.fromkeys(named) if panel is not None]
        for panel in panels:
            for said in (*self._leans(panel), *self._members(panel), *self._means(panel), *self._rest(panel)):
                yield self._say("in_panel", name=self._panel_name(panel), said=said) if panels[1:] else said
        yield from (self._say("in_study", said=said) for said in self._rest(None))

    def _lead(self) -> Iterator[str]:
        old, new = self.before.lead, self.after.lead
        if old != new:
            key = "lead" if old and new else "lead_gained" if new else "lead_lost"
            yield self._say(key, was=self._panel_name(old or ""), now=self._panel_name(new or ""))

    def _questions(self) -> Iterator[str]:
        old, new = self.before.questions, self.after.questions
        if added := [name for name in new if name not in old]:
            yield self._say("questions_added", n=len(added), names=self._listed(added))
        if removed := [name for name in old if name not in new]:
            yield self._say("questions_removed", n=len(removed), names=self._listed(removed))
        for name in (name for name in new if name in old):
            was, now = old[name], new[name]
            if was["text"] != now["text"]:
                yield self._say("reworded", id=name, was=was["text"], now=now["text"])
            for party in now:
                if party in was and party not in ABOUT_A_QUESTION and was[party] != now[party]:
                    answers = {"was": self._answer(was, party), "now": self._answer(now, party)}
                    yield self._say("party_answer", id=name, name=self._parties([party]), **answers)

    def _leans(self, panel: str) -> Iterator[str]:
        old, new = self.before.claims.get(panel, {}), self.after.claims.get(panel, {})
        for claim in new | old:
            kind, parties, _ = claim
            if kind in LEANS and (claim in old) != (claim in new):
                yield self._say(kind, found=claim in new, names=self._parties(parties))

    def _members(self, panel: str) -> Iterator[str]:
        before, after = self.before, self.after
        was, now = before.about(panel), after.about(panel)
        if before.has_result(panel) != after.has_result(panel):
            yield self._say("result_gained" if after.has_result(panel) else "result_lost")
        if was and now and was["run"] != now["run"]:
            yield self._say("run", was=was["run"], now=now["run"])
        if was and now and before.count(panel) != after.count(panel):
            yield self._say("count", was=before.count(panel), now=after.count(panel))
        old, new = before.shown(panel), after.shown(panel)
        groups = {
            "counted": [name for name in new if new[name] and not old.get(name)],
            "uncounted": [name for name in new if not new[name] and old.get(name)],
            "shown": [name for name in new if not new[name] and name not in old],
            "gone": [name for name in old if name not in new],
        }
        names = before.names | after.names
        for key, configs in groups.items():
            if configs and before.members:
                yield self._say(key, n=len(configs), names=self._listed(names.get(c, c) for c in configs))

    def _means(self, panel: str) -> Iterator[str]:
        old, new = (self._printed_means(result, panel) for result in (self.before, self.after))
        if self.before.has_result(panel) and self.after.has_result(panel):
            for party in new | old:
                was, now, name = old.get(party), new.get(party), self._parties([party])
                if was != now:
                    key = "mean" if was and now else "mean_gained" if now else "mean_lost"
                    yield self._say(key, name=name, was=was, now=now)
        elif old != new and self.before.has_result(panel) == self.after.has_result(panel):
            yield self._say("hypothetical")

    def _rest(self, panel: str | None) -> Iterator[str]:
        old, new = self.before.claims.get(panel, {}), self.after.claims.get(panel, {})
        groups = {
            "findings_new": [claim for claim in new if claim not in old and claim[0] not in LEANS],
            "findings_gone": [claim for claim in old if claim not in new and claim[0] not in LEANS],
            "findings_changed": [
                claim for claim in new if claim in old and not _same(old[claim], new[claim])
            ],
        }
        parts = [
            self._say(key, n=len(claims))
            + (f" ({'; '.join(map(_in_words, claims))})" if self.for_editor else "")
            for key, claims in groups.items()
            if claims
        ]
        if parts:
            yield self._say("findings", parts=parts)

    def _say(self, key: str, **values: object) -> str:
        return self.view.t(f"change.{key}", **values)

    def _printed_means(self, result: Published, panel: str) -> dict[str, str]:
        means = {party: row["mean_match"] for party, row in result.panels.get(panel, {}).items()}
        return {party: self.view.format.percent(float(mean)) for party, mean in means.items() if mean}

    # The study may no longer know a name from an earlier result, which then stands as it was.

    def _panel_name(self, panel: str) -> str:
        return self.view.panel_name(panel) if panel in self.view.study.panels else panel

    def _parties(self, parties: Iterable[str]) -> str:
        known = self.view.study.parties
        return self._listed(self.view.parties([party]) if party in known else party for party in parties)

    def _answer(self, question: Row, party: str) -> str:
        label, scale, study = question[party], question["scale"], self.view.study
        if scale in study.settings.scales and label in study.options(scale):
            label = self.view.option(study.options(scale).index(label), scale)
        return self.view.quoted(label) if label else self._say("no_answer")

    def _listed(self, names: Iterable[str]) -> str:
        return self.view.shortened(list(names), most=MOST_LISTED)


def _in_words(claim: Claim) -> str:
    kind, parties, subject = claim
    about = ", ".join([*parties, subject] if subject else parties)
    return kind.replace("_", " ") + (f": {about}" if about else "")


def _same(old: Any, new: Any) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(_same(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_same, old, new))
    if isinstance(old, float) and isinstance(new, float):
        return isclose(old, new, rel_tol=1e-6, abs_tol=1e-9)  # machines differ in the last digits
    return bool(old == new)
