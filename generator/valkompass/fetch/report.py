"""What a fetch will do and what it did, as text and as JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from valkompass.fetch.job import Job
from valkompass.fetch.money import Budget, dollar_range, dollars, estimate
from valkompass.terminal import counted, table

BASES = {"recorded": "recorded replies", "price": "price list", "free": ""}
MOST_NAMED = 6


def plan_text(jobs: list[Job]) -> str:
    rows: list[list[str | int]] = []
    for job in jobs:
        cost = estimate(job, len(job.calls))
        shown = "unknown" if cost is None else "free" if cost.basis == "free" else dollar_range(*cost[:2])
        mode = job.shapes[0].mode if job.shapes else ""
        row: list[str | int] = [job.config.id, ", ".join(job.panels), job.cached, len(job.calls), mode, shown]
        rows.append([*row, BASES[cost.basis] if cost else ""])
    header = ["configuration", "run", "cached", "calls", "mode", "cost", "estimated from"]
    return f"{table(header, rows)}\n\n{total_text(jobs)}"


def total_text(jobs: list[Job]) -> str:
    low, high, unknown = _total(jobs)
    calls = counted(sum(len(job.calls) for job in jobs), "call")
    cost = "free" if all(job.free for job in jobs) and not high else dollar_range(low, high)
    if unknown:
        cost = "cost unknown" if unknown == len(jobs) else f"{cost}, and {unknown:,} of unknown cost"
    return f"{calls} to {counted(len(jobs), 'configuration')} in {runs_text(jobs)}: {cost}."


def runs_text(jobs: list[Job]) -> str:
    runs = dict.fromkeys(f'"{run}"' for job in jobs for run in job.panels)
    return f"the run{'s' if len(runs) > 1 else ''} {', '.join(runs)}"


def reasons_text(jobs: Iterable[Job]) -> Iterator[str]:
    """One line for each reason why replies are missing."""
    by_reason: dict[str, list[Job]] = {}
    for job in jobs:
        if job.reason:
            by_reason.setdefault(job.reason, []).append(job)
    for reason, group in by_reason.items():
        names = ", ".join(job.config.id for job in group[:MOST_NAMED])
        more = f" and {len(group) - MOST_NAMED:,} more" if len(group) > MOST_NAMED else ""
        yield f"  {names}{more} ({sum(job.missing for job in group):,} missing): {reason}"


def summary_text(jobs: list[Job], budget: Budget) -> str:
    spend = f" for {dollars(budget.spent)}" if budget.spent else ""
    lines = [f"Stored {counted(sum(job.stored for job in jobs), 'reply', 'replies')}{spend}."]
    if budget.unconfirmed:
        lines.append(
            f"Calls that ended without a bill may have cost up to {dollars(budget.unconfirmed)} more."
        )
    for job in jobs:
        if job.soft:
            lines.append(f"{job.config.id}: {job.soft:,} asked in soft mode, as it takes no strict schema.")
        if job.thought and job.config.reasoning == "none":
            lines.append(
                f"{job.config.id}: {job.thought:,} report reasoning tokens, though reasoning is off."
            )
    if missing := sum(job.missing for job in jobs):
        lines += [f"{counted(missing, 'reply is', 'replies are')} still missing:", *reasons_text(jobs)]
    else:
        lines.append("Nothing is missing.")
    return "\n".join(lines)


def as_json(jobs: list[Job], budget: Budget, dry_run: bool, interrupted: bool) -> dict[str, Any]:
    """The estimates are for what is still missing."""
    low, high, unknown = _total([job for job in jobs if job.missing])
    return {
        "dry_run": dry_run,
        "interrupted": interrupted,
        "calls": sum(len(job.calls) for job in jobs),
        "stored": sum(job.stored for job in jobs),
        "missing": sum(job.missing for job in jobs),
        "cost": budget.spent,
        "unconfirmed_cost": budget.unconfirmed,
        "estimate": {"low": low, "high": high, "unknown": unknown},
        "configurations": [
            {
                "config": job.config.id,
                "runs": list(job.panels),
                "cached": job.cached,
                "calls": len(job.calls),
                "stored": job.stored,
                "soft": job.soft,
                "failed": len(job.failures),
                "missing": job.missing,
                "cost": job.spent,
                "estimate": cost._asdict() if (cost := estimate(job, job.missing)) else None,
                "reason": job.reason,
            }
            for job in jobs
        ],
    }


def _total(jobs: list[Job]) -> tuple[float, float, int]:
    known = [cost for job in jobs if (cost := estimate(job, job.missing))]
    return sum(cost.low for cost in known), sum(cost.high for cost in known), len(jobs) - len(known)
