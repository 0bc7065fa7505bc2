"""The run that a fetch without --run continues. Getting it wrong would pay for a whole run again."""

from collections import Counter

from valkompass.fetch.inventory import Inventory
from valkompass.replies.record import DEFAULT_RUN
from valkompass.study.model import Study
from valkompass.study.schema import Configuration


def included(study: Study, panel: str) -> list[Configuration]:
    return [config for config in study.members(panel) if config.id not in study.panels[panel].exclude]


def panel_run(inventory: Inventory, panel: str) -> str:
    """The panel's own latest run. A panel with none takes the run that leaves least to ask."""
    study = inventory.study
    if own := _own_run(inventory, panel) or study.panels[panel].run:
        return own
    members = included(study, panel)
    cached = sum((inventory[config.id].cached for config in members), Counter[str]())
    if begun := _begun(inventory, members):
        return max(begun, key=lambda run: (cached[run], begun[run]))
    # A shared member that is yet to be asked should serve both panels with one set of replies.
    neighbours = (other for other in study.panels if any(other in config.panels for config in members))
    return next(filter(None, (_own_run(inventory, other) for other in neighbours)), DEFAULT_RUN)


def config_run(inventory: Inventory, config: Configuration) -> str:
    """For a configuration named alone: the latest of its own runs and its panels' runs."""
    holding = inventory[config.id]
    begun = {run: time for run, time in holding.begun.items() if run in holding.fetched}
    for panel in config.panels:
        run = panel_run(inventory, panel)
        begun.setdefault(run, _begun(inventory, included(inventory.study, panel)).get(run, ""))
    return max(begun, key=lambda run: begun[run])


def _own_run(inventory: Inventory, panel: str) -> str | None:
    """A run that reached some members through another panel, --config or an import is not the panel's."""
    members = [config for config in included(inventory.study, panel) if config.endpoint]
    holdings = [inventory[config.id] for config in members]
    begun = _begun(inventory, members)
    own = [
        run
        for run in begun
        if any((panel, run) in holding.fetched_for for holding in holdings)
        or all(run in holding.fetched for holding in holdings)
    ]
    return max(own, key=lambda run: begun[run], default=None)


def _begun(inventory: Inventory, configs: list[Configuration]) -> dict[str, str]:
    starts = [(time, run) for config in configs for run, time in inventory[config.id].begun.items()]
    return {run: time for time, run in sorted(starts, reverse=True)}  # the earliest is written last
