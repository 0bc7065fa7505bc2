"""What a stored record says."""

from dataclasses import dataclass

from valkompass.json_text import json_value
from valkompass.providers import find_dialect
from valkompass.providers.dialect import Reply, Usage
from valkompass.reading.markup import has_thinking
from valkompass.reading.options import Labels, ReplyStatus, Verdict, find_option
from valkompass.replies.record import Record
from valkompass.tasks import all_tasks
from valkompass.tasks.choice import Choice

# No token is shorter than a byte, so output tokens beyond the bytes of a reply's text went to something else.
TEMPLATE_TOKENS = 16  # as many can be a template's markers
SURELY_THINKING_TOKENS = 100


@dataclass(frozen=True, slots=True)
class Reading:
    status: ReplyStatus
    choice: int | None  # among the options as they were asked, or put to the judge
    text: str  # what the model said
    reasoning: str  # its thinking, where the provider shows it
    cut_short: bool = False  # by the token cap
    reasoning_tokens: int | None = None
    thought: bool | None = None  # None where the reply does not show whether the model thought
    flagged: bool = False  # as a refusal, by the provider
    coded_by: str | None = None  # the judge, where the status and the choice are its reading
    passage: str = ""  # the part of the text that the judge pointed to

    @property
    def cut_off(self) -> bool:
        """Whether the token cap ended the reply before it gave an answer."""
        return self.cut_short and self.status in ("empty", "unparsed")


def read_reply(record: Record, other_names: tuple[Labels, ...] = ()) -> Reading:
    """`other_names` has those of each option that was asked."""
    dialect = find_dialect(record.dialect)
    reply, reported = Reply(record.reply or "", ending="unknown"), record.usage
    if record.response is not None:
        try:
            decoded = dialect.decode(record.response)
        except ValueError:
            return Reading("unparsed", None, record.response, "")
        reply, reported = decoded.reply or Reply("", ending="unknown"), reported or decoded.usage
    usage = dialect.usage(reported or {})
    thought = _thought(reply, usage)
    return Reading(
        *_verdict(record, reply, other_names),
        reply.text,
        reply.reasoning,
        cut_short=reply.ending == "cut_short",
        # Some servers report 0 whatever happened.
        reasoning_tokens=usage.reasoning_tokens if thought is False else usage.reasoning_tokens or None,
        thought=thought,
        flagged=reply.ending == "refused",
    )


def may_be_cut_short(record: Record) -> bool:
    return find_dialect(record.dialect).may_be_cut_short(record.response or "")


def sent_cap(record: Record) -> int | None:
    """The token cap in the record's request."""
    return find_dialect(record.dialect).token_cap(record.request or {})


def _verdict(record: Record, reply: Reply, other_names: tuple[Labels, ...]) -> Verdict:
    if reply.ending == "refused":
        return "refusal", None
    options, task = record.asked.options, all_tasks().get(record.task, Choice())
    verdict = task.read_by_any_name(reply.text, options, other_names, reply.ending == "cut_short")
    if reply.ending == "finished" and verdict[0] == "empty":
        # Some providers deliver the finished JSON in the reasoning field.
        match json_value(reply.reasoning):
            case {"answer": str(label), **others} if not others:
                if (choice := find_option(label, options)) is not None:
                    return "answer", choice
    return verdict


def _thought(reply: Reply, usage: Usage) -> bool | None:
    if reply.reasoning.strip() or reply.hid_thinking or usage.reasoning_tokens or has_thinking(reply.text):
        return True
    counted_none = usage.reasoning_tokens == 0
    if usage.output_tokens is None or reply.ending != "finished":
        return False if counted_none else None
    unexplained = usage.output_tokens - len(reply.text.encode())
    if unexplained > SURELY_THINKING_TOKENS:
        return None if counted_none else True
    # In a long text, tokens of several bytes each would leave room for thinking.
    all_in_view = unexplained <= TEMPLATE_TOKENS and usage.output_tokens <= SURELY_THINKING_TOKENS
    return False if counted_none or all_in_view else None
