"""How often models take no position when they are free to, and contradict their forced answers."""

from collections import Counter
from collections.abc import Collection, Iterator
from math import fsum
from statistics import fmean

from valkompass.grouping import grouped
from valkompass.replies.inventory import Inventory
from valkompass.review.labels import Labels
from valkompass.review.sample import random_part
from valkompass.stats.correction import agreement, corrected, kappa
from valkompass.stats.own_words_quotes import contradiction, examples
from valkompass.stats.own_words_results import (
    FEWEST_CHECKED,
    MEASURES,
    NO_VIEW,
    Corrected,
    EditorCheck,
    Kin,
    Label,
    ModelWords,
    OpenReply,
    Outcome,
    OwnWordsResults,
    PanelCoding,
    PanelWords,
    Share,
    Tally,
    Waiting,
)
from valkompass.stats.respondent import Respondents
from valkompass.stats.results import PanelResult
from valkompass.study.model import Study, side_of

Weighed = list[tuple[OpenReply, float]]


class OwnWords:
    def __init__(self, inventory: Inventory, respondent: Respondents) -> None:
        self._inventory, self._study, self._respondent = inventory, inventory.study, respondent
        self._labels = Labels(inventory)
        self._order = {name: number for number, name in enumerate(self._study.questions)}
        self._replies = [reply for config in self._study.configurations for reply in self._read(config)]
        self._by_asking = grouped(((one.config, one.run, one.condition), one) for one in self._replies)
        self._models = {asking: self._model(*asking) for asking in self._by_asking}

    def results(self, panels: Collection[PanelResult]) -> OwnWordsResults:
        found = (self._panel(panel, condition) for panel in panels for condition in self._study.judged)
        coding = {panel.panel: coded for panel in panels if (coded := _coding(self._inventory, panel))}
        return OwnWordsResults(self._replies, list(self._models.values()), list(filter(None, found)), coding)

    def _read(self, config: str) -> Iterator[OpenReply]:
        """In the questions' order, whatever order they came in."""
        study, stored = self._study, self._inventory[config]
        calls = [call for call in stored.samples if call.condition in study.judged]
        for call in sorted(calls, key=lambda c: (c.run, c.condition, self._order[c.question], c.sample)):
            case, sample = stored.cases.get(call), stored.samples[call]
            label = next((label for label in NO_VIEW if label == sample.status), sample.position)
            editor = self._labels.given.get(case.id) if case else None
            forced = list(self._respondent(config, call.run).given.get(call.question, ()))
            size = study.questions[call.question].size
            yield OpenReply(
                config,
                *call,
                case=case.id if case else None,
                judged=case is None or case.judgement is not None,
                label=label,
                outcome=outcome(label, forced, size),
                editor=editor,
                editor_outcome=None if editor is None else outcome(editor, forced, size),
                forced=forced,
                cut_short=bool(case and case.cut_short),
            )

    def _model(self, config: str, run: str, condition: str) -> ModelWords:
        study, own = self._study, self._respondent(config, run)
        replies = self._by_asking[config, run, condition]
        # The first replies of a fetch are no sample of the rest, and nor are the first judgements.
        enough = study.is_enough(len({reply.question for reply in replies}), len(study.wordings[condition]))
        waiting: Waiting | None = None
        if not (own.finished() and own.finished(condition) and enough):
            waiting = "unfinished"
        elif not all(reply.judged for reply in replies):
            waiting = "unjudged"
        elif not study.is_enough(sum(reply.label is not None for reply in replies), len(replies)):
            waiting = "unread"
        judge = str(study.judged[condition].judge)
        shares = None if waiting else tally(study, replies, self._labels.drawn)
        contradicted = dict.fromkeys(reply.question for reply in replies if reply.best_outcome == "opposite")
        return ModelWords(config, run, condition, judge, shares, waiting, list(contradicted))

    def _panel(self, panel: PanelResult, condition: str) -> PanelWords | None:
        """Of the models that the panel's means are of. If none of those has shares, of the others."""
        members = [config for config in panel.configs if panel.left_out.get(config) != "excluded"]
        asked = [own for config in members if (own := self._models.get((config, panel.run, condition)))]
        if not asked:
            return None
        judge, tallies = asked[0].judge, {own.config: own.tally for own in asked if own.tally}
        summarised = panel.summary.configs if panel.summary else []
        configs = [config for config in tallies if config in summarised] or list(tallies)
        replies = [reply for config in configs for reply in self._by_asking[config, panel.run, condition]]
        by_question = sorted(replies, key=lambda reply: self._order[reply.question])
        return PanelWords(
            panel=panel.panel,
            run=panel.run,
            condition=condition,
            judge=judge,
            configs=configs,
            valid=all(config in panel.included for config in configs),
            tally=tally(self._study, replies, self._labels.drawn) if replies else None,
            models=tallies,
            waiting={own.config: own.waiting for own in asked if own.waiting},
            cut_short=sum(reply.cut_short for reply in replies),
            kin=Kin.of(self._study, judge, configs),
            contradiction=contradiction(self._inventory, by_question),
            examples=examples(self._inventory, by_question),
        )


def outcome(label: Label | None, forced: list[int], options: int) -> Outcome:
    """A forced answer that is tied between options has a side only if they all have the same."""
    if not isinstance(label, int):
        return label or "missing"
    side, forced_sides = side_of(label, options), {side_of(position, options) for position in forced}
    if forced_sides == {side}:
        return "same"
    return "opposite" if forced_sides == {-side} else "other"


def tally(study: Study, replies: list[OpenReply], drawn: set[str]) -> Tally:
    weighed = _weighed(replies)
    by_case = grouped((reply.case, (reply, weight)) for reply, weight in weighed if reply.case)
    sample = random_part(by_case, drawn)
    labelled = [by_case[case] for case in sample if by_case[case][0][0].editor is not None]
    judged = sum(weight for reply, weight in weighed if reply.case)

    def share_of(outcomes: tuple[Outcome, ...]) -> Share:
        counted = [weight for reply, weight in weighed if reply.outcome in outcomes]
        share = fsum(counted)
        if labelled and len(labelled) == len(by_case):  # nothing is left to estimate
            exact = fsum(w for reply, w in weighed if reply.best_outcome in outcomes)
            return Share(len(counted), share, Corrected(exact, exact, exact))
        if len(labelled) < FEWEST_CHECKED:
            return Share(len(counted), share, None)
        differences = [_difference(alike, outcomes) for alike in labelled]
        weights = [sum(weight for _, weight in alike) for alike in labelled]
        return Share(len(counted), share, corrected(share, differences, weights, judged))

    shares = {measure: share_of(outcomes) for measure, outcomes in MEASURES.items()}
    check = _check(study, [alike[0][0] for alike in labelled], len(sample)) if labelled else None
    return Tally(len(replies), shares, check)


def _weighed(replies: list[OpenReply]) -> Weighed:
    """Each reply's percentage of the whole. Models weigh the same, and so do a model's questions."""
    samples = Counter((reply.config, reply.question) for reply in replies)
    questions = Counter(config for config, _ in samples)
    return [
        (reply, 100 / (len(questions) * questions[reply.config] * samples[reply.config, reply.question]))
        for reply in replies
    ]


def _difference(alike: Weighed, outcomes: tuple[Outcome, ...]) -> float:
    """Editor less judge. The same words can contradict one model's forced answer, and not another's."""
    differences = [(reply.editor_outcome in outcomes) - (reply.outcome in outcomes) for reply, _ in alike]
    return fmean(differences, [weight for _, weight in alike])


def _check(study: Study, labelled: list[OpenReply], drawn: int) -> EditorCheck:
    def named(reply: OpenReply, label: Label | None) -> object:
        return (study.questions[reply.question].scale, label) if isinstance(label, int) else label

    def side(reply: OpenReply, label: Label | None) -> object:
        return side_of(label, study.questions[reply.question].size) if isinstance(label, int) else label

    labels = [(named(reply, reply.label), named(reply, reply.editor)) for reply in labelled]
    sides = [(side(reply, reply.label), side(reply, reply.editor)) for reply in labelled]
    return EditorCheck(drawn, len(labelled), agreement(labels), kappa(labels), agreement(sides), kappa(sides))


def _coding(inventory: Inventory, panel: PanelResult) -> PanelCoding | None:
    study = inventory.study
    if not study.settings.coding:
        return None
    scored = [
        (sample, inventory[config].cases.get(call))
        for config in panel.configs
        for call, sample in inventory[config].samples.items()
        if call.run == panel.run and call.condition in study.conditions
    ]
    coded = Counter(sample.config for sample, _ in scored if sample.coded_by)
    if not coded:
        return None
    judge, configs = study.settings.coding.judge, list(coded)
    unjudged = sum(bool(case and not case.judgement) for _, case in scored)
    return PanelCoding(judge, coded.total(), len(scored), unjudged, configs, Kin.of(study, judge, configs))
