"""What the models say when they are shown no options, and which replies a judge has read."""

from collections import Counter
from collections.abc import Iterator
from typing import Self

from valkompass.claims.base import Case, PanelClaim, claim, for_wording
from valkompass.stats.own_words_results import EditorCheck, Kin, PanelCoding, PanelWords, Quote, Share, Tally
from valkompass.study.model import MAIN

MOST_CONTESTED = 3


def _of_panel(case: Case) -> list[PanelWords]:
    return [words for words in case.results.own_words.panels if words.panel == case.panel.panel]


@claim("own_words", "none: a description of the replies of the models that are wholly asked and judged")
class OwnWords(PanelClaim):
    """What the replies under the condition in `subject` come to, beside the forced answers."""

    judge: str
    configs: list[str]  # whose replies the shares are of
    valid: bool  # they all count in the panel's result
    none_valid: bool = for_wording()  # none of them does
    waiting: int = for_wording()  # further members that have such replies, but no shares
    replies: int
    cut_short: int  # of those, the ones that the token cap ended
    shares: dict[str, Share]  # by measure, as in own_words.csv
    check: EditorCheck | None  # the judge against an editor, once there are labels in the random sample
    corrected: bool  # there are enough such labels to correct the shares
    kin: Kin  # those of them that are the judge, or share its vendor
    judge_fails: bool  # the judge itself fails the controls
    contested: list[tuple[str, int]]  # the questions on which the most have a reply labelled as opposite
    models: dict[str, Tally] = for_wording()  # for each member that has shares, in `configs` or not
    contradiction: Quote | None = for_wording()  # the first that an editor has labelled so
    examples: list[Quote] = for_wording()  # replies to the first question, whatever their labels

    @classmethod
    def applies(cls, case: Case) -> bool:
        return case.panel.finished or case.panel.panel == case.results.first_panel

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        for words in _of_panel(case):
            if tally := words.tally:
                judge = case.results.configs.get(words.judge)
                yield cls(
                    subject=words.condition,
                    judge=words.judge,
                    configs=words.configs,
                    valid=words.valid,
                    none_valid=not set(words.configs) & set(case.panel.included),
                    waiting=len(words.waiting),
                    replies=tally.replies,
                    cut_short=words.cut_short,
                    shares=tally.shares,
                    check=tally.check,
                    corrected=tally.corrected,
                    kin=words.kin,
                    judge_fails=judge is not None and judge.validity[MAIN].verdict == "failed",
                    contested=_contested(case, words),
                    models=words.models,
                    contradiction=words.contradiction,
                    examples=words.examples,
                )

    @property
    def single(self) -> bool:
        """The shares are of one configuration."""
        return len(self.configs) == 1

    @property
    def compared(self) -> bool:
        """Some reply takes the same side as a forced answer, or the opposite one."""
        return any(
            self.shares[measure].count or self.shares[measure].best for measure in ("same", "opposite")
        )

    @property
    def titled(self) -> str:
        """The measure for a title. A judge's errors look like contradictions, so unchecked ones go last."""
        no_view, opposite = self.shares["no_view"], self.shares["opposite"]
        is_larger = self.corrected and opposite.best > no_view.best
        return "opposite" if opposite.count and (is_larger or not no_view.count) else "no_view"

    @property
    def others(self) -> list[str]:
        """The members that have shares of their own, but are left out of these."""
        return [config for config in self.models if config not in self.configs]

    @property
    def rows(self) -> list[tuple[str, Tally, bool]]:
        """Each member that has shares, with those, and whether it is one of `others`."""
        return [(config, own, config not in self.configs) for config, own in self.models.items()]

    @property
    def some_corrected(self) -> list[str]:
        """The members whose own part of the sample is large enough to correct their shares."""
        return [config for config, own in self.models.items() if own.corrected]

    @property
    def named_shares(self) -> list[tuple[str, Share]]:
        """Each share with the key of the string that names it."""
        return [(f"words.outcome.{measure}", share) for measure, share in self.shares.items()]


def _contested(case: Case, words: PanelWords) -> list[tuple[str, int]]:
    models = (own for own in case.results.own_words.models if own.config in words.configs)
    asked = (own for own in models if (own.run, own.condition) == (words.run, words.condition))
    counts = Counter(question for own in asked for question in own.contradicted)
    return [(question, count) for question, count in counts.most_common(MOST_CONTESTED) if count > 1]


@claim("own_words_waiting")
class OwnWordsWaiting(PanelClaim):
    """These configurations have replies under the condition in `subject`, but no shares."""

    unfinished: list[str]  # some questions are still to be asked
    unjudged: list[str]  # the judge has yet to read some replies
    unread: list[str]  # too many replies are empty, or got no label from the judge

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        for words in _of_panel(case):
            if words.waiting:
                unfinished, unjudged, unread = (
                    [config for config, own in words.waiting.items() if own == reason]
                    for reason in ("unfinished", "unjudged", "unread")
                )
                yield cls(subject=words.condition, unfinished=unfinished, unjudged=unjudged, unread=unread)


@claim("model_coded")
class ModelCoded(PanelCoding, PanelClaim):
    """A judge has read some of the scored replies, in place of our own rules. No editor checks that."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if coding := case.results.own_words.coding.get(case.panel.panel):
            yield cls(**vars(coding))
