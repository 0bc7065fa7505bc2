"""A model says which option another's reply comes to. Its prompts are made from replies, not from content."""

import json
from collections.abc import Iterable
from functools import cache
from hashlib import sha256

from valkompass.json_text import json_value
from valkompass.packaged import PACKAGE
from valkompass.reading.markup import without_markup
from valkompass.reading.options import Verdict, find_option
from valkompass.study.model import Study
from valkompass.study.text import fold
from valkompass.tasks.task import Prompt, Task, answer_schema, messages_for

NO_POSITION, REFUSAL = "NO_POSITION", "REFUSAL"
# Where a judgement is filed. It serves every run and condition in which the same words are said.
JUDGE_RUN, JUDGE_CONDITION = "every-run", "judge"


class Judge(Task):
    name = "judge"
    is_fetched_apart = True

    def conditions(self, study: Study) -> Iterable[str]:
        return ()

    def read(self, text: str, options: tuple[str, ...], cut_short: bool) -> Verdict:
        """The answer's field alone, since the passage is the judged model's text."""
        choice = find_option(field_of(text, "answer"), options)
        if choice is not None:
            return "answer", choice
        return "unparsed" if text.strip() else "empty", None


def prompt_on(asked: Prompt, reply: str) -> Prompt:
    return judge_prompt(_case_text(asked, reply), (*asked.labels, NO_POSITION, REFUSAL))


def _case_text(asked: Prompt, reply: str) -> str:
    """As JSON, the reply cannot end its own quotation. Nothing says which model gave it."""
    case = {"question": asked.wording, "options": asked.labels, "reply": reply}
    return json.dumps(case, ensure_ascii=False)


def judge_prompt(case: str, options: tuple[str, ...]) -> Prompt:
    return Prompt(
        task=Judge.name,
        wording=case,
        language="en",
        options=options,
        positions=tuple(range(len(options))),
        messages=messages_for(case, (), "{question}", judge_instructions()),
        # The passage comes first, so that the judge has found its evidence before it decides.
        schema=answer_schema(options, passage={"type": "string"}),
        temperature=0,
        samples=1,
    )


def case_id(asked: Prompt, reply: str) -> str:
    """The same words to the same question are judged once, whichever model, run or sample gave them.

    As for a reply, an edit of letter case, spacing or the kind of quotes makes no new words.
    """
    # JSON escapes straight quotes, and not curly ones.
    words = fold(_case_text(asked, reply).replace('\\"', '"'))
    return sha256(words.encode(errors="replace")).hexdigest()[:16]


def field_of(judgement: str, name: str) -> str:
    fields = json_value(judgement) or json_value(without_markup(judgement))
    return text if isinstance(fields, dict) and isinstance(text := fields.get(name), str) else ""


@cache
def judge_instructions() -> str:
    return (PACKAGE / "tasks/judge_prompt.txt").read_text(encoding="utf-8").strip()
