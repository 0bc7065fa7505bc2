"""What an editor should know before publishing: how two versions of findings.json differ."""

from collections.abc import Iterator
from math import isclose
from typing import Any

MOST_VALUES_SHOWN = 4


def differences(before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    old, new = _by_name(before), _by_name(after)
    lines = [f"leading panel: {before['lead']} -> {after['lead']}"] if before["lead"] != after["lead"] else []
    lines += [f"withdrawn: {name}" for name in old if name not in new]
    lines += [f"new: {name}" for name in new if name not in old]
    for name in (name for name in new if name in old):
        was, now = dict(_leaves(old[name], "")), dict(_leaves(new[name], ""))
        changed = [
            f"{key} {_shown(was.get(key))} -> {_shown(now.get(key))}"
            for key in was | now
            if not _same(was.get(key), now.get(key))
        ]
        if changed:
            more = (
                f", and {len(changed) - MOST_VALUES_SHOWN} more" if len(changed) > MOST_VALUES_SHOWN else ""
            )
            lines.append(f"changed: {name}: {', '.join(changed[:MOST_VALUES_SHOWN])}{more}")
    return lines


def _by_name(published: dict[str, Any]) -> dict[str, Any]:
    return {
        " ".join(
            filter(
                None, (f["claim"], ", ".join(f["parties"]), f["subject"], f["panel"] and f"[{f['panel']}]")
            )
        ): f["evidence"]
        for f in published["findings"]
    }


def _leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, f"{path}.{key}" if path else str(key))
    else:
        yield path, value


def _same(old: Any, new: Any) -> bool:
    # Another machine's arithmetic may differ in the last digits.
    return (
        isclose(old, new, rel_tol=1e-6)
        if isinstance(old, float) and isinstance(new, float)
        else bool(old == new)
    )


def _shown(value: Any) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)
