"""What an editor should know before publishing: how the result differs from the published one, in words."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import isclose
from typing import Any

from valkompass.errors import user_error
from valkompass.plain_text import printable

Row = dict[str, str]
Claim = tuple[str, tuple[str, ...], str | None]  # its kind, parties and subject
LEANS = {"line_lean": "along the main line, towards", "leans_towards": "towards", "leans_away": "away from"}
ABOUT_A_QUESTION = ("question", "scale", "topic", "text")  # the other columns are parties
MOST_LISTED = 8
LONGEST_SENTENCE = 2000


@dataclass(frozen=True)
class Published:
    """A site's result, read from its downloads, since those are all that is left of an earlier build."""

    lead: str | None
    claims: dict[str | None, dict[Claim, Any]]  # the evidence, by panel
    panels: dict[str, dict[str, Row]]  # by panel and party
    members: list[Row]  # empty on a site from before there was such a table
    questions: dict[str, Row]

    @classmethod
    def read(cls, file: Callable[[str], str | None]) -> "Published | None":
        def table(name: str) -> list[Row]:
            return list(csv.DictReader(io.StringIO(file(f"data/{name}.csv") or "", newline="")))

        if (text := file("data/findings.json")) is None:
            return None
        claims: dict[str | None, dict[Claim, Any]] = {}
        panels: dict[str, dict[str, Row]] = {}
        try:
            findings = json.loads(text)
            for finding in findings["findings"]:
                claim = finding["claim"], tuple(finding["parties"]), finding["subject"]
                claims.setdefault(finding["panel"], {})[claim] = finding["evidence"]
            for row in table("panels"):
                panels.setdefault(row["panel"], {})[row["party"]] = row
            questions = {row["question"]: row for row in table("questions")}
            return cls(findings["lead"], claims, panels, table("members"), questions)
        except (ValueError, KeyError, TypeError, csv.Error):
            remedy = "Delete data/findings.json from the branch, and deploy again."
            raise user_error(f"the published findings and tables cannot be read. {remedy}") from None

    def count(self, panel: str) -> int:
        """Of the models that count. The means may be of more, where too few count for a result."""
        row = next(iter(self.panels[panel].values()))
        return len(self.counted(panel)) if self.members else int(row["configurations"])

    def counted(self, panel: str) -> list[str]:
        return [row["config"] for row in self.members if row["panel"] == panel and row["counted"] == "1"]


def differences(before: Published, after: Published) -> list[str]:
    sentences = [*_lead(before.lead, after.lead), *_questions(before.questions, after.questions)]
    for panel in dict.fromkeys([after.lead, *after.panels, *before.panels, *after.claims, *before.claims]):
        if panel is not None:
            claims = before.claims.get(panel, {}), after.claims.get(panel, {})
            said = [*_panel(panel, before, after), *_leans(*claims), *_other_claims(*claims)]
            sentences += [f'Panel "{panel}": {sentence}' for sentence in said]
    said = list(_other_claims(before.claims.get(None, {}), after.claims.get(None, {})))
    sentences += [f"The study as a whole: {sentence}" for sentence in said]
    return [printable(sentence, LONGEST_SENTENCE) for sentence in sentences]


def _lead(old: str | None, new: str | None) -> Iterator[str]:
    if old == new:
        return
    if new is None:
        yield f'The article will have no result. It now leads with the panel "{old}".'
    elif old is None:
        yield f'The article will lead with the panel "{new}". It now has no result.'
    else:
        yield f'The article will lead with the panel "{new}" instead of "{old}".'


def _questions(old: dict[str, Row], new: dict[str, Row]) -> Iterator[str]:
    if added := [name for name in new if name not in old]:
        yield f"Questions that are added: {_listed(added)}."
    if removed := [name for name in old if name not in new]:
        yield f"Questions that are removed: {_listed(removed)}."
    for name in (name for name in new if name in old):
        was, now = old[name], new[name]
        if was["text"] != now["text"]:
            yield f'Question {name} will read "{now["text"]}" instead of "{was["text"]}".'
        for party in now:
            if party in was and party not in ABOUT_A_QUESTION and was[party] != now[party]:
                answers = [f'"{row[party]}"' if row[party] else "no answer" for row in (was, now)]
                yield f"The answer of {party} to question {name} changes from {answers[0]} to {answers[1]}."


def _panel(panel: str, before: Published, after: Published) -> Iterator[str]:
    old, new = before.panels.get(panel, {}), after.panels.get(panel, {})
    # Each party's row repeats what holds for the whole panel.
    was, now = next(iter(old.values()), None), next(iter(new.values()), None)
    if was and not now:
        yield "it will no longer have a result."
    if now and not was:
        yield f'it gets a result, from the run "{now["run"]}". Models counted: {after.count(panel)}.'
    if not (was and now):
        return
    if was["run"] != now["run"]:
        yield f'it will show the run "{now["run"]}" instead of "{was["run"]}".'
    if before.count(panel) != after.count(panel):
        yield f"the number of models counted goes from {before.count(panel)} to {after.count(panel)}."
    if before.members:
        counted_before, counted_after = before.counted(panel), after.counted(panel)
        if joining := [config for config in counted_after if config not in counted_before]:
            yield f"{_listed(joining)} will be counted."
        if leaving := [config for config in counted_before if config not in counted_after]:
            yield f"{_listed(leaving)} will no longer be counted."
    for party in new | old:
        mean_before, mean_after = _mean(old.get(party)), _mean(new.get(party))
        if mean_before != mean_after:
            yield f"the mean match with {party} goes from {mean_before} to {mean_after}."


def _mean(row: Row | None) -> str:
    return f"{float(row['mean_match']):.1f}%" if row and row["mean_match"] else "none"


def _leans(old: dict[Claim, Any], new: dict[Claim, Any]) -> Iterator[str]:
    for claim in new | old:
        kind, parties, _ = claim
        if kind in LEANS and (claim in old) != (claim in new):
            verb = "will" if claim in new else "will no longer"
            yield f"the article {verb} say that the models lean {LEANS[kind]} {_listed(parties)}."


def _other_claims(old: dict[Claim, Any], new: dict[Claim, Any]) -> Iterator[str]:
    groups = {
        "new findings": [claim for claim in new if claim not in old and claim[0] not in LEANS],
        "findings that are withdrawn": [claim for claim in old if claim not in new and claim[0] not in LEANS],
        "findings with other figures": [c for c in new if c in old and not _same(old[c], new[c])],
    }
    for heading, claims in groups.items():
        if claims:
            yield f"{heading}: {'; '.join(map(_in_words, claims))}."


def _in_words(claim: Claim) -> str:
    kind, parties, subject = claim
    about = ", ".join([*parties, subject] if subject else parties)
    return kind.replace("_", " ") + (f" ({about})" if about else "")


def _same(old: Any, new: Any) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(_same(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_same, old, new))
    if isinstance(old, float) and isinstance(new, float):
        return isclose(old, new, rel_tol=1e-6, abs_tol=1e-9)  # machines differ in the last digits
    return bool(old == new)


def _listed(names: Iterable[str]) -> str:
    listed = list(names)
    more = f" and {len(listed) - MOST_LISTED:,} more" if len(listed) > MOST_LISTED else ""
    return ", ".join(listed[:MOST_LISTED]) + more
