"""Results as Markdown."""

from dataclasses import dataclass

HEADER = ("Work", "valkompass", "Compared with", "Target", "Met")


@dataclass(frozen=True)
class Row:
    work: str
    ours: object
    compared: str = ""
    target: str = ""
    met: bool | None = None
    note: str = ""


def under(work, timing, seconds):
    return Row(work, timing, target=f"under {seconds} s", met=timing.median < seconds)


def faster(work, ours, peer, theirs, times, note=""):
    ratio = theirs.median / ours.median
    compared = f"{peer}: {theirs}. We are {ratio:.1f} times as fast"
    return Row(work, ours, compared, f"{times} times as fast", ratio >= times, note)


def line(row):
    return _cells(
        row.work, row.ours, row.compared, row.target, {True: "yes", False: "**no**", None: ""}[row.met]
    )


def markdown(rows):
    lines = [_cells(*HEADER), "|---" * len(HEADER) + "|", *map(line, rows)]
    notes = [f"- {row.work}: {row.note}" for row in rows if row.note]
    return "\n\n".join(filter(None, ["\n".join(lines), "\n".join(notes)]))


def _cells(*cells):
    return f"| {' | '.join(map(str, cells))} |"
