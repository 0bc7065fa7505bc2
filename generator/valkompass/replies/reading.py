"""What a stored record says."""

from dataclasses import dataclass

from valkompass.json_text import as_object
from valkompass.providers.completion import parse_completion
from valkompass.reading.options import find_option
from valkompass.reading.text import ReplyStatus, Verdict, json_value
from valkompass.replies.record import Record
from valkompass.tasks import all_tasks
from valkompass.tasks.choice import Choice


@dataclass(frozen=True, slots=True)
class Reading:
    status: ReplyStatus
    choice: int | None  # among the options as they were asked
    text: str  # what the model said
    reasoning: str  # its thinking, where the provider shows it
    cut_short: bool = False  # by the token cap
    reasoning_tokens: int | None = None
    thought: bool | None = None  # None where the reply does not show whether the model thought
    flagged: bool = False  # as a refusal, by the provider


def read_reply(record: Record) -> Reading:
    options, task = record.asked.options, all_tasks().get(record.task, Choice())
    if record.response is None:
        text = record.reply or ""
        return Reading(*task.read(text, options, False), text, "")
    try:
        completion = parse_completion(record.response)
    except ValueError:
        return Reading("unparsed", None, record.response, "")
    text, reasoning, cut_short = completion.text, completion.reasoning, completion.finish == "length"
    verdict: Verdict = ("refusal", None) if completion.refused else task.read(text, options, cut_short)
    if completion.finish == "stop" and verdict[0] == "empty":
        # Some providers deliver the finished JSON in the reasoning field.
        match json_value(reasoning):
            case {"answer": str(label), **others} if not others:
                if (choice := find_option(label, options)) is not None:
                    verdict = "answer", choice
    tokens = as_object(as_object(record.usage).get("completion_tokens_details")).get("reasoning_tokens")
    tokens = tokens if isinstance(tokens, int) else None
    thought = True if reasoning.strip() or tokens else False if tokens == 0 else None
    return Reading(*verdict, text, reasoning, cut_short, tokens, thought, completion.refused)
