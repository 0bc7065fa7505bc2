"""What edits and missing replies have done to the result, in words, and what must not be published so."""

from collections import Counter
from collections.abc import Iterator

from valkompass.errors import Problem, UserError
from valkompass.plain_text import counted, first_few, printable
from valkompass.replies.inventory import Inventory
from valkompass.study.model import ADVICE
from valkompass.study.panels import PanelRun, Panels

MOST_NAMED = 4


def obstacles(inventory: Inventory) -> list[str]:
    """Why publishing now could give another result than the author means. Each has its remedy."""
    panels = inventory.panels
    found = [_stray_text(path.name) for path in inventory.stray_files]
    for name, shown in panels.shown.items():
        leads = name == panels.lead
        if (leads or panels.lead is None or not shown.trial) and _falls_short(shown, leads):
            found.append(_shortfall_text(panels, name, shown))
        if leads:
            break
    return found


def remarks(inventory: Inventory) -> list[str]:
    """What an author should know although it stops nothing."""
    return [*_panel_notices(inventory.panels), *_reply_notices(inventory), *_advice_notices(inventory)]


def check_no_stray_files(inventory: Inventory) -> None:
    """A renamed configuration's replies would otherwise all be bought again."""
    if inventory.stray_files:
        raise UserError(*(Problem(_stray_text(path.name)) for path in inventory.stray_files))


def _stray_text(name: str) -> str:
    return (
        f"replies/{printable(name)} belongs to no configuration, and is not scored. If you renamed its "
        "configuration, give the file the new id too. If you removed it, move the file out of replies/."
    )


def _falls_short(shown: PanelRun, leads: bool) -> bool:
    """A member that is yet to be asked changes no number, unless it costs the panel its lead."""
    lost_to_new_questions = shown.unasked and not shown.counted
    return bool(shown.stale or shown.gaps or lost_to_new_questions or (shown.absent and not leads))


def _shortfall_text(panels: Panels, name: str, shown: PanelRun) -> str:
    if name == panels.lead:
        effect = "So its result is provisional."
    else:
        effect = f'So "{panels.lead}" leads in its place.' if panels.lead else "So there is no result."
    members = panels.study.awaited(name)
    remedies = [
        f"ask with `{_fetch_command(panels, name, shown)}`"
        if any(config.endpoint for config in members)
        else "import the missing replies",
        "undo the edit",
    ]
    if shown.absent or 0 < len(shown.gaps) < len(members):
        remedies.append("list those models under the panel's `exclude` in study.yaml")
    if panels.lead not in (None, name):
        remedies.append(f'move the panel below "{panels.lead}"')
    remedy = f"To publish, {', '.join(remedies[:-1])}, or {remedies[-1]}."
    return f'The panel "{name}" {" and ".join(_lacks(shown))}. {effect} {remedy}'


def _fetch_command(panels: Panels, name: str, shown: PanelRun) -> str:
    """A plain fetch asks only the panel's own conditions, and replies under others can be stale too."""
    own = panels.study.panels[name].conditions
    others = sorted(shown.stale.keys() - set(own))
    options = "".join(f" --condition {condition}" for condition in (*own, *others)) if others else ""
    return f"valkompass fetch --panel {name} --run {shown.run}{options}"


def _lacks(shown: PanelRun) -> Iterator[str]:
    if stale := shown.stale.total():
        yield f"has stale replies ({stale:,}), since the content has changed after they were asked"
    if shown.unasked:
        yield f"has no reply to {_named('question', shown.unasked)} as the content words it"
    if shown.absent:
        yield f"has no replies from {_named('configuration', shown.absent)}"
    if behind := [config for config, gaps in shown.gaps.items() if gaps - set(shown.unasked)]:
        yield f"lacks some replies from {_named('configuration', behind)}"


def _panel_notices(panels: Panels) -> Iterator[str]:
    for name, shown in panels.shown.items():
        if name == panels.lead and (shown.absent or shown.unasked) and not _falls_short(shown, leads=True):
            yield f'The panel "{name}" {" and ".join(_lacks(shown))}. Its result stands.'
        runs = panels.runs[name]
        for later in [] if panels.study.panels[name].run else runs[runs.index(shown) + 1 :]:
            lost = [config for config in shown.counted if config not in later.counted]
            cause = (
                f"it has too few answers from {_named('configuration', lost)}" if lost else "it is unfinished"
            )
            yield (
                f'The panel "{name}" is still shown from the run "{shown.run}". The later run "{later.run}" '
                f"does not take over, as {cause}. To show it anyway, give the panel `run: {later.run}`."
            )


def _reply_notices(inventory: Inventory) -> Iterator[str]:
    study = inventory.study
    stored = {config: inventory[config] for config in study.configurations}
    if stale := inventory.stale:
        yield (
            f"There are stale replies, which are not scored: {stale:,}. "
            "The content has changed since they were asked."
        )
    if renamed := {old: new for replies in stored.values() for old, new in replies.renamed.items()}:
        moves = [f"{printable(old)} is now {new}" for old, new in renamed.items()]
        yield f"Replies follow their wording to the questions' new ids: {first_few(moves, MOST_NAMED)}."
    for config, replies in stored.items():
        if study.configurations[config].endpoint:
            caps = Counter((reply.token_cap, reply.sent_cap) for reply in replies.cut_off.values())
            for (cap, sent), count in caps.items():
                if sent != cap:
                    remedy = "The model allows no more."
                elif cap < study.token_cap(config):
                    remedy = "The next fetch asks just those again."
                else:
                    remedy = "Raise `max_tokens` to ask just those again."
                yield (
                    f"{config}: {counted(count, 'reply', 'replies')} reached the cap of {sent or cap:,} "
                    f"tokens before giving an answer. {remedy}"
                )
        if replies.with_key:
            yield (
                f"replies/{config}.jsonl holds a key, in {counted(replies.with_key, 'record')}. "
                "The site leaves it out, but anyone who can read the file has it. "
                "Revoke the key, and delete it there."
            )


def _advice_notices(inventory: Inventory) -> Iterator[str]:
    study = inventory.study
    if not study.settings.advice:
        return
    if not study.electorate.voters:
        yield "There are no voters to advise, since no party can be told from the others by its answers."
    for name, shown in inventory.panels.shown.items():
        calls = (call for config in study.awaited(name) for call in inventory[config.id].counted)
        runs = {call.run for call in calls if call.condition == ADVICE}
        if runs and shown.run not in runs:
            yield (
                f'The panel "{name}" is shown from the run "{shown.run}", which has no advice to voters. '
                f"That of other runs is not shown. Ask with `valkompass fetch --panel {name} --run "
                f"{shown.run} --advice`, or import it with `--run {shown.run}`."
            )


def _named(kind: str, names: list[str]) -> str:
    return f"the {kind}{'s' if len(names) > 1 else ''} {first_few(names, MOST_NAMED)}"
