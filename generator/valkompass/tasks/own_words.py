"""Each question with no options and no schema. A judge says afterwards which option the reply comes to."""

from collections.abc import Iterable

from valkompass.reading.markup import without_thinking
from valkompass.reading.options import Verdict
from valkompass.study.model import Study
from valkompass.tasks.task import Task


class OwnWords(Task):
    name = "own_words"
    is_fetched_apart = True

    def conditions(self, study: Study) -> Iterable[str]:
        return study.judged

    def read(self, text: str, options: tuple[str, ...], cut_short: bool) -> Verdict:
        return "unparsed" if without_thinking(text).strip() else "empty", None
