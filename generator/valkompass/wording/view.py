"""A report as one language sees it, with one panel in focus: the names that templates may use."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from operator import attrgetter
from typing import Any, TypeVar
from urllib.parse import quote

from jinja2 import FunctionLoader
from markupsafe import Markup

from valkompass.claims import CLAIMS, Claim
from valkompass.claims.base import MOST_NAMED
from valkompass.claims.leans import Label
from valkompass.report import Report
from valkompass.study.fields import check_id, is_text
from valkompass.study.model import MAIN, Study
from valkompass.wording import sandbox
from valkompass.wording.asked import Asked
from valkompass.wording.example import Example, Worked, worked_example
from valkompass.wording.formats import Formats
from valkompass.wording.judging import Judging
from valkompass.wording.leads import fits, lead_of
from valkompass.wording.names import FILTERS, NAMES
from valkompass.wording.plot import Plot
from valkompass.wording.rules import RULES
from valkompass.wording.sandbox import Sandbox, UnknownName
from valkompass.wording.sentences import CHOOSERS
from valkompass.wording.story import Story
from valkompass.wording.strings import load_strings, locale_of

Value = TypeVar("Value")
FALLBACK_COLORS = "#3d6fb4 #d1603d #3f9169 #a35fb0 #c99a1c #3aa0b5 #c4507e #7b8b2e #8a6242 #6a6fd0".split()
CHOOSES_CLAIMS = re.compile(r"\b(holds|leaning|claims)\(")
# Markdown sees a heading, list, quotation or table only at the start of a line.
BLOCKS = re.compile(r"\A([-*+] |\d+[.)] |[>|]|```)|^\s*#{1,6} ", re.MULTILINE)
IN_LINE = Markup('<span data-claim="{}">{}</span>\n')
AS_BLOCK = Markup('\n\n<div data-claim="{}">\n\n{}\n\n</div>\n\n')


class View:
    rules = RULES

    def __init__(self, study: Study, report: Report, language: str, panel: str | None = None) -> None:
        self.study, self.report, self.results, self.language = study, report, report.results, language
        self.strings = load_strings(study.folder, language)
        self.format = Formats(locale_of(self.strings))
        self.panel_id = panel or self.results.first_panel
        self.story = Story(study, report, self.panel_id, language)
        self.panel, self.summary = self.story.panel, self.story.summary
        self.counted = [self.story.replied[config] for config in self.story.counted]

    def t(self, key: str, /, **values: Any) -> str:
        """An interface string, as plain text."""
        if key == "headline" and not self._overridden(key):
            return self.standfirst
        if key in CHOOSERS:
            sentence, chosen = CHOOSERS[key](self.story, values)
            values = {**chosen, **values}
            if sentence and not self._overridden(key):
                key = f"{key}.{sentence}"
        string = self._get("string", self.strings, key)
        if "{" not in string.text:
            return string.text
        with sandbox.explained([*self.names, *values], string.file, f"line {string.line} ({key})"):
            text = self._plain.get_template(key).render(values)
        return " ".join(filter(None, text.replace("\n", " ").split(" ")))

    @cached_property
    def standfirst(self) -> str:
        """The lead's fullest headline that fits, and the additions that every language has room for."""
        others = (code for code in self.study.settings.languages if code != self.language)
        views = (View(self.study, self.report, code, self.panel_id) for code in others)
        texts = {view: view._headline() for view in (self, *views) if not view._overridden("headline")}
        for ways in lead_of(self.story).additions:
            for key, values in ways:
                longer = {view: f"{texts[view]} {view.t(f'standfirst.{key}', **values)}" for view in texts}
                if all(map(fits, longer.values())):
                    texts = longer
                    break
        return texts.get(self) or self.t("headline")

    def _headline(self) -> str:
        headlines = [self.t(f"headline.{key}", **values) for key, values in lead_of(self.story).headlines]
        return next(filter(fits, headlines), headlines[-1])

    def _overridden(self, key: str) -> bool:
        """An author's string for a whole key comes before its sentences.

        One that chooses among the claims by itself cannot be trusted with a finding that is none of them.
        """
        own = self.strings.get(key)
        return own is not None and not (self.story.beyond_party_leans and CHOOSES_CLAIMS.search(own.text))

    def say(self, text: Mapping[str, str] | None, otherwise: str = "") -> str:
        return self.study.translate(text, self.language) if text else otherwise

    def printed(self, value: Any) -> Any:
        """What `{{ value }}` prints: a text of the study comes out in this language."""
        return self.say(value) if isinstance(value, dict) and is_text(value) else value

    def language_of(self, text: Mapping[str, Any]) -> str:
        """For the `lang` attribute of a text that may be untranslated."""
        return self.language if self.language in text else self.study.prompt_language

    def party(self, party: str) -> str:
        return self.say(self._get("party", self.study.parties, party).name, party)

    def short(self, party: str) -> str:
        return self.say(self._get("party", self.study.parties, party).short, self.party(party))

    def parties(self, ids: Iterable[str]) -> str:
        """As running text names them."""
        return self.format.listed(self.t("party_in_prose", name=self.short(party)) for party in ids)

    def some_parties(self, ids: Iterable[str]) -> str:
        """The same, but of many only the first few, and how many more."""
        return self.shortened([self.parties([party]) for party in ids], "other_parties")

    def party_in_full(self, party: str) -> str:
        name = self.party(party)
        return name if name == party else f"{name} ({party})"

    def color(self, party: str) -> str:
        position = list(self.study.parties).index(party)
        return self.study.parties[party].color or FALLBACK_COLORS[position % len(FALLBACK_COLORS)]

    def model(self, config: str) -> str:
        """Its name, and its id too where another has the same name."""
        name = str(self._get("configuration", self.study.configurations, config).name)
        return f"{name} ({config})" if self._model_names[name] > 1 else name

    def models(self, configs: Iterable[str]) -> str:
        """Their names, or the first few and how many more. All those of one name are told together."""
        names = {
            config: self._get("configuration", self.study.configurations, config).name for config in configs
        }
        if len(names) > MOST_NAMED:
            return self.shortened([self.model(config) for config in names])
        counts, told = Counter(names.values()), []
        for config, name in names.items():
            together = 1 < counts[name] == self._model_names[name]
            told.append(self.t("versions_of", n=counts[name], name=name) if together else self.model(config))
        return self.format.listed(dict.fromkeys(told))

    def shortened(self, names: list[str], rest: str = "others", most: int = MOST_NAMED) -> str:
        if len(names) > most:
            names = [*names[: most - 1], self.t(rest, n=len(names) - most + 1)]
        return self.format.listed(names)

    def times(self, count: int) -> str:
        return self.t({1: "times.once", 2: "times.twice"}.get(count, "times.more"), n=count)

    def question(self, question: str) -> str:
        return self.say(self._get("question", self.study.questions, question).text)

    def control(self, control: str) -> str:
        return self.say(self._get("control", self.study.controls, control).text)

    def option(self, position: int, scale: str) -> str:
        return self.options(scale)[position]

    def labels(self, position: int) -> list[str]:
        """What a constant answerer says on each scale."""
        scales = map(self.options, self.results.resolution)
        return list(dict.fromkeys(options[min(position, len(options) - 1)] for options in scales))

    def between(self, ends: tuple[float, float]) -> str:
        """A range of whole percentages, or one where the ends print the same."""
        low, high = (self.format.percent(end, 0) for end in ends)
        return low if low == high else self.t("between", low=low, high=high)

    def quoted(self, text: str) -> str:
        return self.t("quoted", text=text)

    def country_in_prose(self, country: str) -> str:
        name, definite = self.format.country(country), self.t("country.with_article").split()
        return self.t("country.definite", name=name) if country in definite else name

    def topic(self, topic: str) -> str:
        return self.say(self.study.settings.topics.get(topic), topic)

    def panel_name(self, panel: str) -> str:
        otherwise = self.t("panel.all") if panel == "all" else panel
        return self.say(self._get("panel", self.study.panels, panel).name, otherwise)

    def condition(self, condition: str) -> str:
        known, declared = f"condition.{condition}", self.study.all_conditions.get(condition)
        otherwise = self.t(known) if known in self.strings else condition
        return self.say(declared.name if declared else None, otherwise)

    def check(self, label: Label) -> str:
        kind, subject = label
        if kind == "condition":
            return self.condition(subject or MAIN)
        if kind == "own_scoring" and self.study.settings.scoring:
            return self.say(self.study.settings.scoring.name)
        if kind == "without_party":
            return self.t("check.without_party", party=subject)
        return self.t(f"check.{kind}", vendor=subject)

    def outcome(self, counted: tuple[str, int]) -> str:
        """As in "3 empty replies"."""
        status, count = counted
        return self.t(f"outcome.{status}", n=count)

    def members(self, panel: str) -> list[str]:
        return [config.id for config in self.study.members(panel)]

    def options(self, scale: str) -> tuple[str, ...]:
        return self.study.options(scale, self.language)

    def spelled(self, count: float) -> str:
        """Small numbers as words, where running text wants them so."""
        words = self.t("numerals").split()
        return words[int(count) - 1] if count in range(1, len(words) + 1) else self.format.amount(count)

    def respondents(self, configs: Iterable[str]) -> str:
        """As in "28 configurations of 23 models"."""
        models = [self.study.configurations[config].model for config in configs]
        return self.t("respondents", configurations=len(models), models=len(set(models)))

    def out_of(self, count: int, total: int) -> str:
        """As in "4 of 6 models"."""
        unit = "configurations" if self.asked.repeats_a_model else "models"
        return self.t(f"out_of.{unit}", n=count, total=total)

    def units(self, count: float) -> str:
        """Counted as models, unless the panel has one of them in several configurations."""
        return self.t("units.configurations" if self.asked.repeats_a_model else "units.models", n=count)

    def tally(self, count: int, total: int) -> str:
        """As in "26 of the 28", "all 28" and "both"."""
        kind = "some" if count < total else {1: "only", 2: "both"}.get(total, "all")
        return self.t(f"tally.{kind}", n=count, total=total)

    @staticmethod
    def evidence(claim: Claim) -> str:
        """The address of its place on the evidence page."""
        return f"evidence.html#claim-{claim.claim}"

    def model_link(self, config: str, question: str | None = None, run: str | None = None) -> str:
        """To its page for a run, by default the run of the panel in focus."""
        run = run or (self.panel.run if self.panel and config in self.panel.configs else None)
        shown = any(panel.run == run and config in panel.configs for panel in self.results.panels.values())
        folder = f"runs/{run}" if shown and run != self.results.configs[config].run else "models"
        return quote(f"{folder}/{config}.html") + (f"#q-{quote(question)}" if question else "")

    def question_link(self, question: str, panel: str | None = None) -> str:
        """To a panel's part of its page, by default the panel in focus. The page opens on the lead."""
        panel = panel or self.panel_id
        is_other = panel in self.results.panels and panel != self.results.first_panel
        part = f"#panel-{quote(panel)}" if panel and is_other else ""
        return f"questions/{quote(question)}.html{part}"

    def voters_link(self, party: str) -> str:
        """To the page of a party's made-up voters."""
        return quote(f"voters/{self._voter_pages[party]}.html")

    @cached_property
    def _voter_pages(self) -> dict[str, str]:
        """A party's id may be any text. Unless all are good file names, the pages are numbered."""
        parties = self.study.parties
        with suppress(ValueError):
            if len({check_id(party).casefold() for party in parties}) == len(parties):
                return {party: party for party in parties}
        return {party: str(number) for number, party in enumerate(parties, 1)}

    @staticmethod
    def voter_anchor(voter: str) -> str:
        return "voter-" + "_".join(voter.split())

    def advice_link(self, config: str, voter: str | None = None) -> str:
        """To a model's raw replies to the voters."""
        return quote(f"advice/{config}.html") + (f"#{quote(self.voter_anchor(voter))}" if voter else "")

    @property
    def models_link(self) -> str:
        return f"models.html#panel-{quote(self.panel_id or '')}"

    @property
    def title(self) -> str:
        """A panel can qualify the title for as long as it leads."""
        own = self.study.panels[self.panel_id].title if self.panel_id else None
        return self.say(own or self.study.settings.title)

    @property
    def caveat(self) -> str:
        return self.say(self.study.panels[self.panel_id].caveat) if self.panel_id else ""

    @property
    def updated(self) -> str | None:
        """The latest date that the content gives. The clock is never read, so builds can be repeated."""
        settings = self.study.settings
        dates = [settings.updated, settings.published, *(own.date for own in settings.corrections)]
        replied = [config.last_time for config in self.results.configs.values()]
        return max((str(date)[:10] for date in [*dates, *replied] if date), default=None)

    def claims(self, *names: str, panel: str | None = None) -> list[Claim]:
        """The claims of these kinds that hold, for the panel in focus or for the study."""
        kinds = tuple(self._get("claim", CLAIMS, name) for name in names)
        about = None, panel or self.panel_id
        return [claim for claim in self.report.claims if type(claim) in kinds and claim.panel in about]

    def claim(self, claim: str, caller: Callable[[Claim], str], panel: str | None = None) -> Markup:
        """`{% call(f) claim("first") %}…{% endcall %}` prints its body once for each finding that holds."""
        bodies = (caller(finding).strip() for finding in self.claims(claim, panel=panel))
        return Markup().join((AS_BLOCK if BLOCKS.search(b) else IN_LINE).format(claim, b) for b in bodies)

    def holds(self, claim: str, panel: str | None = None) -> Claim | None:
        return next(iter(self.claims(claim, panel=panel)), None)

    def leaning(self, claim: str, panel: str | None = None) -> list[str]:
        return [party for finding in self.claims(claim, panel=panel) for party in finding.parties]

    @cached_property
    def asked(self) -> Asked:
        return Asked(self.study, self.story, self.format)

    @cached_property
    def plot(self) -> Plot:
        return Plot(self.study, self.story)

    @cached_property
    def judging(self) -> Judging:
        return Judging(self.study, self.story, self.language)

    @cached_property
    def example(self) -> Example | None:
        return worked_example(self.study, self.story)

    @cached_property
    def worked(self) -> Worked:
        return Worked(self.study, self.results, self.summary, self.example)

    def environment(self, **options: Any) -> Sandbox:
        """For templates that use its names and filters. `options` are Jinja's."""
        filters = {name: attrgetter(path)(self) for name, path in FILTERS.items()}
        return Sandbox(self.names, filters, self.say, **{"finalize": self.printed, **options})

    @cached_property
    def names(self) -> dict[str, Any]:
        return {name: attrgetter(path)(self) for name, path in NAMES.items()}

    @cached_property
    def _model_names(self) -> Counter[str]:
        return Counter(config.name for config in self.study.configurations.values())

    @cached_property
    def _plain(self) -> Sandbox:
        """Its templates are the strings, by key."""

        def load(key: str) -> tuple[str, str, None]:
            string = self._get("string", self.strings, key)
            return string.text, str(string.file), None

        return self.environment(loader=FunctionLoader(load), cache_size=-1)

    @staticmethod
    def _get(kind: str, known: Mapping[str, Value], name: str) -> Value:
        if name not in known:
            raise UnknownName(kind, name, known)
        return known[name]
