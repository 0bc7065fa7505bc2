"""What the headers and the answers in a publisher's table mean."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from valkompass.packaged import packaged_yaml
from valkompass.study.text import fold

WORDS = "study/table_words.yaml"  # by language
ROLES = ("party", "question", "text", "answer", "topic", "scale")  # `question` is a question's id
MIDPOINT = 3  # among the ranks of `option_rank`
TEXT_COLUMN = re.compile(r"text[_ ]([a-z]{2}(?:-[a-z0-9]{2,8})*)")


@cache
def _meanings() -> dict[str, str]:
    kinds = (*ROLES, "name")
    return {
        word: kind
        for words in packaged_yaml(WORDS).values()
        for kind in kinds
        for word in words.get(kind, ())
    }


def _words_of(header: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:100])))


def text_language(header: str) -> str | None:
    """The language that a header such as text_en names."""
    found = TEXT_COLUMN.fullmatch(fold(header))
    return found[1] if found and found[1] != "id" else None


@lru_cache(maxsize=4096)
def role_of(header: str) -> str | None:
    """The last word decides: "Party answer" is an answer, and "Answer: reason" is nothing of ours."""
    if text_language(header):
        return "text"
    words = _words_of(header)
    *earlier, last = [_meanings().get(word) for word in words] or [None]
    if last in ("name", "question") and "party" in earlier:
        return "party"
    if last in ("text", "question") and "answer" in earlier:
        return "answer" if last == "text" else None
    # Two unknown words before it make a sentence or a name, such as "The Green Party".
    return last if last in ROLES and earlier.count(None) < 2 else None


def option_rank(label: str) -> int | None:
    """From 0 for strong disagreement to 6 for strong agreement, for a common answer."""
    for words in packaged_yaml(WORDS).values():
        for rank, labels in enumerate(words.get("options", ())):
            if fold(label) in labels:
                return rank
    return None


def likely_language(headers: Iterable[str], answers: Iterable[str]) -> str | None:
    """Good enough to suggest, and never to assume: an English header may stand over any language."""
    seen = {word for header in headers for word in _words_of(header)} | set(map(fold, answers))
    counts = {}
    for code, words in packaged_yaml(WORDS).items():
        lists = [*(words.get(role, ()) for role in ROLES), *words.get("options", ())]
        counts[code] = len(seen & {word for listed in lists for word in listed})
    first, second = sorted(counts, key=lambda code: -counts[code])[:2]
    return first if counts[first] > counts[second] else None
