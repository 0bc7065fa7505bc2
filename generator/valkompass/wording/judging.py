"""What articles and pages tell of the replies that a judge reads: the `judging` of the templates."""

from valkompass.claims.own_words import OwnWords, OwnWordsWaiting
from valkompass.stats.own_words_results import FEWEST_CHECKED, Kin
from valkompass.study.model import Study
from valkompass.tasks.judge import judge_instructions
from valkompass.wording.asked import Prompting
from valkompass.wording.story import Story


class Judging:
    fewest_checked = FEWEST_CHECKED

    def __init__(self, study: Study, story: Story, language: str) -> None:
        self._study, self._language = study, language
        self.all = story.all(OwnWords)
        self.told = story.one(OwnWords)  # the story has room for one condition, and the figure shows it
        self.quote = self.told and (self.told.contradiction or next(iter(self.told.examples), None))
        self.several = len(study.judged) > 1
        self.on_record = story.holds(OwnWords) or story.holds(OwnWordsWaiting)
        self.has_judge = bool(study.settings.judges)

    @property
    def prompts(self) -> list[Prompting]:
        return [Prompting(self._study, name) for name in self._study.judged]

    @property
    def judge_prompt(self) -> str:
        return judge_instructions()

    def language_of(self, condition: str) -> str:
        return self._study.language_of(condition)

    def foreign(self, condition: str) -> list[str]:
        """The language that the replies were asked for in, unless it is the page's."""
        return [code for code in [self.language_of(condition)] if code != self._language]

    def kin(self, judge: str, config: str) -> Kin:
        return Kin.of(self._study, judge, [config])
