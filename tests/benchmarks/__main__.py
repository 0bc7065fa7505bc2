"""Time valkompass beside its peers. Prints Markdown, and its progress on standard error."""

import argparse
import signal
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import article, bill, browser, builds, calls, commands, machine, size, table, trial
from tests.benchmarks.workspace import Workspace
from valkompass.errors import UserError

GROUPS = {
    "trial": trial.projection,
    "bill": bill.with_and_without_batches,
    "cold": builds.cold,
    "serve": browser.save_to_browser,
    "calls": calls.above_latency,
    "scaling": builds.scaling,
    "scores": commands.cached_scores,
}
ON_REQUEST = {
    "start-up": commands.start_up,
    "weight": article.weight,
    "size": size.long_reasoning,
    "lighthouse": article.lighthouse,
}


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    known = GROUPS | ON_REQUEST
    names = {"nargs": "+", "choices": known, "metavar": "GROUP"}
    parser.add_argument("--only", **names, default=GROUPS, help=", ".join(known))
    parser.add_argument("--skip", **names, default=())
    parser.add_argument("--rounds", type=int, default=3, help="timed rounds after the warm-up (default: 3)")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    rows, load = [], machine.load()
    with TemporaryDirectory(prefix="valkompass-bench-") as folder:
        workspace = Workspace(Path(folder).resolve(), options.rounds)
        for name in (name for name in options.only if name not in options.skip):
            started = time.monotonic()
            for row in known[name](workspace):
                rows.append(row)
                print(table.line(row), file=sys.stderr, flush=True)
            print(f"{name} took {time.monotonic() - started:.0f} s", file=sys.stderr, flush=True)
    print(table.markdown(rows), machine.describe(options.rounds, load), sep="\n\n")


signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped too
try:
    main()
except UserError as error:
    sys.exit(str(error))
