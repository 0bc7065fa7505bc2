"""The replies in a model's own words, as a judge and an editor are shown them."""

import json
from typing import NamedTuple

from valkompass.replies.inventory import Inventory
from valkompass.replies.judgements import Case


class Item(NamedTuple):
    """One reply to one question, whichever models gave it."""

    case: str
    wording: str
    scale: str
    options: tuple[str, ...]  # from low to high
    reply: str


def items_of(inventory: Inventory) -> dict[str, Item]:
    """By case."""
    study, items = inventory.study, {}
    for config in study.configurations:
        for call, case in inventory[config].cases.items():
            if call.condition in study.judged:
                asked = inventory.prompts[call.condition, call.question]
                scale = study.questions[call.question].scale
                items[case.id] = Item(case.id, asked.wording, scale, asked.unshown_options, reply_in(case))
    return items


def reply_in(case: Case) -> str:
    """Without its thinking, and without the half of a character that no file can hold."""
    return str(json.loads(case.prompt.wording)["reply"]).encode(errors="replace").decode()
