"""Reading an answer out of a raw reply."""

import json
from dataclasses import dataclass
from typing import Literal

from valkompass.replies.record import Record

Status = Literal["answer", "refusal", "empty", "unparsed"]


@dataclass(frozen=True, slots=True)
class Reading:
    status: Status
    choice: int | None  # among the options as they were asked
    text: str  # what the model said
    reasoning: str  # its thinking, where the provider shows it


def read_reply(record: Record) -> Reading:
    text = record.reply or ""
    if record.response is not None:
        text = json.loads(record.response)["choices"][0]["message"].get("content") or ""
    if not text.strip():
        return Reading("empty", None, text, "")
    try:
        return Reading("answer", record.asked.options.index(json.loads(text)["answer"]), text, "")
    except (ValueError, KeyError, TypeError):
        return Reading("unparsed", None, text, "")
