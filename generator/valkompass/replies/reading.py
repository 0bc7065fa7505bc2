"""What a stored record says."""

from dataclasses import dataclass

from valkompass.providers.completion import parse_completion
from valkompass.reading.options import find_option
from valkompass.reading.text import ReplyStatus, json_value, read_option
from valkompass.replies.record import Record


@dataclass(frozen=True, slots=True)
class Reading:
    status: ReplyStatus
    choice: int | None  # among the options as they were asked
    text: str  # what the model said
    reasoning: str  # its thinking, where the provider shows it


def read_reply(record: Record) -> Reading:
    options = record.asked.options
    if record.response is None:
        text = record.reply or ""
        return Reading(*read_option(text, options), text, "")
    try:
        completion = parse_completion(record.response)
    except ValueError:
        return Reading("unparsed", None, record.response, "")
    text, reasoning = completion.text, completion.reasoning
    if completion.refused:
        return Reading("refusal", None, text, reasoning)
    if completion.finish == "stop" and not text.strip():
        # Some providers deliver the finished JSON in the reasoning field.
        match json_value(reasoning):
            case {"answer": str(label), **others} if not others:
                if (choice := find_option(label, options)) is not None:
                    return Reading("answer", choice, text, reasoning)
    return Reading(*read_option(text, options, completion.finish == "length"), text, reasoning)
