"""Everything that the article may say about the results. The languages only word these claims."""

from dataclasses import replace

# Importing a module registers its claims.
from valkompass.claims import (  # noqa: F401
    advice,
    changes,
    compass,
    descriptions,
    differences,
    leans,
    line,
    own_words,
    ranking,
    validity,
)
from valkompass.claims.base import CLAIMS, Case, Claim, Finding, PanelClaim, StudyClaim
from valkompass.stats.results import Results

__all__ = ["CLAIMS", "Claim", "Finding", "claims_of"]


def claims_of(results: Results) -> list[Claim]:
    """Those that hold: each panel's, and then the study's. A shared `find` also yields other kinds."""
    found: list[Claim] = []
    for name, panel in results.panels.items():
        case = Case(results, panel)
        for kind in CLAIMS.values():
            if issubclass(kind, PanelClaim) and kind.applies(case):
                found += [replace(claim, panel=name) for claim in kind.find(case) if type(claim) is kind]
    for kind in CLAIMS.values():
        if issubclass(kind, StudyClaim):
            found += [claim for claim in kind.find(results) if type(claim) is kind]
    return found
