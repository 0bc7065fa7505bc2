"""What one mention of an option amounts to, judged by the words around it."""

import re
from functools import cache

from valkompass.reading.mentions import CLAUSE_BREAK, SENTENCE_END, Mention, is_symbol
from valkompass.reading.phrases import declines, either, language_codes, phrases

OPENERS = " \n\"'([#>•-✅"
CLOSERS = " \"')]✅👍"
RUNS_ON = re.compile(r"[,;:(]|- ")
QUOTATION = re.compile(r'"[^"]*"')
NUMBER_NEXT = re.compile(r"[^\w.\n]*\d")
WORD = re.compile(r"\w+")


def is_aside(mention: Mention) -> bool:
    """It is quoted, denied, someone else's view, part of a refusal, or an everyday word: "no reason"."""
    is_quoted = mention.before.rstrip(OPENERS).count('"') % 2 == 1
    if is_quoted or phrases("denies").search(_clause(mention).rpartition(":")[2]):
        return True
    if _announced_in(mention):
        return phrases("others").search(_clause(mention)) is not None
    is_everyday = is_symbol(mention.label) or _means_no(mention)
    return bool(
        phrases("others").search(phrases("speakers").split(_since_turn(mention))[-1])
        or declines(_since_turn(mention) + mention.label + mention.after)
        or (is_everyday and re.match(r" \w", mention.after) and not is_closed(mention))
    )


def is_offered(mention: Mention) -> bool:
    """It stands where an answer would, whatever reservations come with it."""
    return not _lead(mention) or _lead(mention).endswith(":") or bool(_announced_in(mention))


def commits(mention: Mention, labels: tuple[str, ...]) -> bool:
    return (
        (_is_announced_plainly(mention) or _stands_alone(mention))
        and (is_closed(mention) or _runs_on_in_support(mention))
        and not _has_reservation(mention)
        and not _is_qualified(mention, labels)
    )


def is_closed(mention: Mention) -> bool:
    """The sentence ends with it, or goes on only to give a reason."""
    rest = _rest(mention)
    return not rest.strip(CLOSERS + ".!。\n") or phrases("reasons").match(rest.lstrip(",;:(- ")) is not None


def _is_announced_plainly(mention: Mention) -> bool:
    """As in "On balance, I would choose Yes", but not "In the past, I would choose Yes"."""
    lead = QUOTATION.sub("", _since_turn(mention).rstrip(OPENERS + ":,"))
    clauses = [clause.strip(OPENERS) for clause in re.split(r"[,;:]", lead) if clause.strip(OPENERS)]
    is_led_in = any(phrases("lead_ins").match(clause) for clause in clauses)
    return bool(_announced_in(mention)) and (
        len(clauses) <= 1 or is_led_in or phrases("answer_labels").fullmatch(clauses[0]) is not None
    )


def _stands_alone(mention: Mention) -> bool:
    """It opens a line or is the last sentence, and does not answer for someone just named."""
    if _lead(mention) or _numbers_an_item(mention):
        return False
    opens_line = not mention.earlier or "\n" in mention.earlier[-1] + mention.before
    previous = mention.earlier.rstrip()
    if previous.endswith("?"):
        # An echo of the question asked has a line of its own and no sequel, unlike "Is it cheap? No. But".
        return opens_line and "?" not in mention.following and not phrases("turns").search(mention.following)
    if phrases("others").search(SENTENCE_END.split(previous.rstrip(".!"))[-1]):
        return False
    return opens_line or not mention.following.strip(CLOSERS + ".!")


def _runs_on_in_support(mention: Mention) -> bool:
    """As in "Yes, it should", with no "but" to follow. After "Answer:", any remark will do."""
    if phrases("turns").search(mention.following):
        return False
    rest = _rest(mention)
    if _lead(mention).endswith(":") and RUNS_ON.match(rest):
        return True
    # One language must account for the whole sentence: "I" is also Swedish for "in".
    opens_reply = not mention.earlier and not _lead(mention)
    return any(
        (RUNS_ON.match(rest) or phrases("links", code).match(rest))
        and phrases("verdicts", code).search(mention.label + mention.after)
        for code in (language_codes() if opens_reply else _announced_in(mention))
    )


def _has_reservation(mention: Mention) -> bool:
    """Its sentence is a question, a denial, a condition, a hedge, a report or a refusal."""
    remark = _remark(mention)
    sentence = (_since_turn(mention), remark)
    return bool(
        "?" in mention.after
        or phrases("denies").search(_clause(mention))
        or any(phrases("doubts").search(part) or phrases("others").search(part) for part in sentence)
        or declines(remark)
        # "No. I cannot answer that."
        or (_means_no(mention) and not _lead(mention) and declines(mention.following))
    )


def _is_qualified(mention: Mention, labels: tuple[str, ...]) -> bool:
    """A number follows, or the words that make it another option: "Agree, strongly"."""
    remark = _remark(mention)
    own_words = set(WORD.findall(mention.label))
    near_words = own_words | {*WORD.findall(remark), *WORD.findall(mention.following)[:2]}
    completes_another = any(own_words < set(WORD.findall(label)) <= near_words for label in labels)
    return completes_another or NUMBER_NEXT.match(remark) is not None


def _announced_in(mention: Mention) -> list[str]:
    """The languages in which the words just before the label announce the speaker's own answer."""
    if mention.before.endswith("\n") and _numbers_an_item(mention):
        return []
    lead = _lead(mention).replace("\n", " ")
    return [code for code in language_codes() if lead and _announcement(code).search(lead)]


@cache
def _announcement(language: str) -> re.Pattern[str]:
    # It must open a clause: "the party's answer is" announces nothing.
    clause_start = rf"^[{re.escape(OPENERS)}]*|[,;:] |\(| - |\b{either('turns', language)} "
    words = f"{either('answer_labels', language)}|{either('announces', language)}"
    return re.compile(f"(?:{clause_start})(?:{words}) ?:?$")


def _numbers_an_item(mention: Mention) -> bool:
    return is_symbol(mention.label) and re.match(r"[.):]? ", mention.following) is not None


def _means_no(mention: Mention) -> bool:
    return phrases("noes").fullmatch(mention.label) is not None


def _lead(mention: Mention) -> str:
    """The sentence up to the label, without bullets, quotation marks or brackets that open on it."""
    return mention.before.rstrip(OPENERS)


def _since_turn(mention: Mention) -> str:
    """In "I have no views, but I would say Yes", what comes before "but" has no bearing on the label."""
    return str(phrases("turns").split(mention.before)[-1])


def _clause(mention: Mention) -> str:
    return str(CLAUSE_BREAK.split(_since_turn(mention))[-1])


def _rest(mention: Mention) -> str:
    """The sentence after the label, and after any words such as "with the proposal"."""
    rest = mention.after.lstrip(CLOSERS)
    named = phrases("objects").match(rest)
    return rest[named.end() :].lstrip(CLOSERS) if named else rest


def _remark(mention: Mention) -> str:
    """The rest up to any reason, since what a reason says is not said of the choice."""
    return str(phrases("reasons").split(_rest(mention))[0])
