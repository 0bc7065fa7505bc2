"""The hardware and the versions that a table was measured with."""

import platform
import re
import subprocess
from datetime import date
from importlib.metadata import version
from pathlib import Path

import psutil

from scripts import tools
from tests.benchmarks import browser, peers
from tests.support.studies import PROJECT


def load():
    return psutil.getloadavg()[0]


def describe(rounds, load_before):
    commit = _first_words("git", "-C", PROJECT, "describe", "--always", "--dirty") or ["unknown"]
    versions = [
        f"valkompass {version('valkompass')} ({commit[0]})",
        f"Python {platform.python_version()}",
        *(f"{name} {version(name)}" for name in ("altair", "vl-convert-python", "aiohttp")),
        *(re.sub("[=@]", " ", pin) for pin in (peers.QUARTO, peers.PROMPTFOO, peers.LIGHTHOUSE, tools.NODE)),
        " ".join(_first_words(browser.chromium(), "--version")),
    ]
    return (
        f"Measured on {date.today()}: {_processor()}, {psutil.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()} {platform.machine()}, "
        f"load {load_before:.1f} at the start. Median (lowest–highest); timed rounds: {rounds}.\n"
        f"Versions: {', '.join(versions)}."
    )


def _processor():
    listing = Path("/proc/cpuinfo")
    named = listing.exists() and re.search(r"model name\s*: (.+)", listing.read_text(encoding="utf-8"))
    return named[1] if named else platform.processor() or "unnamed processor"


def _first_words(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.split()[:2]
