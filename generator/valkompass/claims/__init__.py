"""Everything that the article may say about the results. The languages only word these claims."""

from valkompass.claims import changes, compass, descriptions, leans, ranking  # noqa: F401 (they register)
from valkompass.claims.base import CLAIMS, Case, Claim, Finding, PanelClaim, ResultClaim, StudyClaim
from valkompass.stats.results import PanelResult, Results

__all__ = ["CLAIMS", "Claim", "Finding", "claims_of", "is_reported"]


def is_reported(results: Results, panel: PanelResult) -> bool:
    """An unfinished panel's result is reported only when it leads, which it does when none is finished."""
    return panel.summary is not None and (panel.finished or panel.panel == results.lead)


def claims_of(results: Results) -> list[Claim]:
    """Those that hold: each panel's, and then the study's."""
    found: list[Claim] = []
    for name, panel in results.panels.items():
        for kind in CLAIMS.values():
            if issubclass(kind, PanelClaim) and (
                is_reported(results, panel) or not issubclass(kind, ResultClaim)
            ):
                for holding in kind.find(Case(results, panel)):
                    holding.panel = name
                    found.append(holding)
    for kind in CLAIMS.values():
        if issubclass(kind, StudyClaim):
            found += kind.find(results)
    return found
