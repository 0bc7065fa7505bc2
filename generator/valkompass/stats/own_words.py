"""How often models take no position when they are free to, and contradict their forced answers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import fsum
from statistics import fmean, multimode

from valkompass.grouping import grouped
from valkompass.replies.inventory import Inventory
from valkompass.review.labels import Labels, stored_labels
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
from valkompass.stats.results import PanelResult
from valkompass.study.model import MAIN, Study, side_of
from valkompass.tasks.task import Sample

Asking = tuple[str, str, str]  # configuration, run and condition
Weighed = list[tuple[OpenReply, float]]


def own_words(inventory: Inventory, panels: Sequence[PanelResult]) -> OwnWordsResults:
    study, labels = inventory.study, stored_labels(inventory)
    replies = [reply for config in study.configurations for reply in _replies(inventory, config, labels)]
    by_asking = grouped(((reply.config, reply.run, reply.condition), reply) for reply in replies)
    models = {asking: _model(inventory, asking, own, labels) for asking, own in by_asking.items()}
    found = (
        _panel(inventory, panel, condition, models, by_asking, labels)
        for panel in panels
        for condition in study.judged
    )
    coding = {panel.panel: coded for panel in panels if (coded := _coding(inventory, panel))}
    return OwnWordsResults(replies, list(models.values()), list(filter(None, found)), coding)


def _replies(inventory: Inventory, config: str, labels: Labels) -> Iterator[OpenReply]:
    """In the questions' order, whatever order they came in."""
    study, stored = inventory.study, inventory[config]
    forced: dict[tuple[str, str], list[int]] = defaultdict(list)
    for call, sample in stored.samples.items():
        if call.condition == MAIN and sample.position is not None:
            forced[call.run, call.question].append(sample.position)
    order = {name: number for number, name in enumerate(study.questions)}
    calls = [call for call in stored.samples if call.condition in study.judged]
    for call in sorted(calls, key=lambda call: (call.run, call.condition, order[call.question], call.sample)):
        case, label = stored.cases.get(call), _label(stored.samples[call])
        editor = labels.given.get(case.id) if case else None
        ticked, size = sorted(multimode(forced[call.run, call.question])), study.questions[call.question].size
        yield OpenReply(
            config,
            *call,
            case=case.id if case else None,
            judged=case is None or case.judgement is not None,
            label=label,
            outcome=outcome(label, ticked, size),
            editor=editor,
            editor_outcome=None if editor is None else outcome(editor, ticked, size),
            forced=ticked,
            cut_short=bool(case and case.cut_short),
        )


def _label(sample: Sample) -> Label | None:
    return next((label for label in NO_VIEW if label == sample.status), sample.position)


def outcome(label: Label | None, forced: list[int], options: int) -> Outcome:
    """A forced answer that is tied between options has a side only if they all have the same."""
    if not isinstance(label, int):
        return label or "missing"
    side, forced_sides = side_of(label, options), {side_of(position, options) for position in forced}
    if forced_sides == {side}:
        return "same"
    return "opposite" if forced_sides == {-side} else "other"


def _model(inventory: Inventory, asking: Asking, replies: list[OpenReply], labels: Labels) -> ModelWords:
    study, waiting = inventory.study, _waiting(inventory, asking, replies)
    return ModelWords(
        *asking,
        judge=str(study.judged[replies[0].condition].judge),
        tally=None if waiting else tally(study, replies, labels.drawn),
        waiting=waiting,
        contradicted=list(
            dict.fromkeys(reply.question for reply in replies if reply.best_outcome == "opposite")
        ),
    )


def _waiting(inventory: Inventory, asking: Asking, replies: list[OpenReply]) -> Waiting | None:
    """The first replies of a fetch are no sample of the rest, and nor are the first judgements."""
    study, (config, run, condition) = inventory.study, asking
    finished = all(inventory.panels.finished(config, run, name) for name in (MAIN, condition))
    replied = {reply.question for reply in replies}
    if not (finished and study.is_enough(len(replied), len(study.wordings[condition]))):
        return "unfinished"
    if not all(reply.judged for reply in replies):
        return "unjudged"
    read = sum(reply.label is not None for reply in replies)
    return None if study.is_enough(read, len(replies)) else "unread"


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


def _panel(
    inventory: Inventory,
    panel: PanelResult,
    condition: str,
    models: dict[Asking, ModelWords],
    by_asking: dict[Asking, list[OpenReply]],
    labels: Labels,
) -> PanelWords | None:
    """Of the models that the panel's means are of. If none of those has shares, of the others that have."""
    study = inventory.study
    askings = [
        (config.id, panel.run, condition)
        for config in study.awaited(panel.panel)
        if config.id in panel.configs
    ]
    asked = [models[asking] for asking in askings if asking in models]
    if not asked:
        return None
    judge, tallies = asked[0].judge, {own.config: own.tally for own in asked if own.tally}
    summarised = panel.summary.configs if panel.summary else []
    configs = [config for config in tallies if config in summarised] or list(tallies)
    replies = [reply for config in configs for reply in by_asking[config, panel.run, condition]]
    return PanelWords(
        panel=panel.panel,
        run=panel.run,
        condition=condition,
        judge=judge,
        configs=configs,
        valid=all(config in panel.included for config in configs),
        tally=tally(study, replies, labels.drawn) if replies else None,
        models=tallies,
        waiting={own.config: own.waiting for own in asked if own.waiting},
        cut_short=sum(reply.cut_short for reply in replies),
        kin=Kin.of(study, judge, configs),
        contradiction=contradiction(inventory, replies),
        examples=examples(inventory, replies),
    )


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
