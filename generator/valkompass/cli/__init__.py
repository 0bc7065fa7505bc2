"""The `valkompass` command: all printing, prompts, signals and exit codes.

Each command imports the heavy libraries only when it runs, so that `--help` stays quick.
"""

import atexit
import gc
import io
import os
import sys

import typer

from valkompass.cli import batch, fetch, import_, review, scaffold, site, stats, status
from valkompass.errors import UserError, describe_os_error

MOST_PROBLEMS_SHOWN = 50

app = typer.Typer(
    add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
)


@app.callback()
def valkompass() -> None:
    """Put language models through a voting compass, and publish the result."""


app.command()(site.build)
app.command()(fetch.fetch)
app.add_typer(batch.app, name="batch")
app.command("import")(import_.import_)
app.command()(review.review)
app.command()(status.status)
app.command()(stats.stats)
app.command()(site.serve)
app.command()(site.deploy)
app.command()(site.edition)
app.command()(scaffold.new)
app.command()(scaffold.customise)
app.command()(stats.calibrate)


def main() -> None:
    # The matrices are small: more threads only cost time, and could change a sum's last digit.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them slows every start
    # Most objects live to the end. Searching them for garbage so often, and on exit, took a fifth of a build.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # the terminal may not be UTF-8
    try:
        app(prog_name="valkompass")
    except UserError as error:
        for problem in error.problems[:MOST_PROBLEMS_SHOWN]:
            print(f"error: {problem}", file=sys.stderr)
        if (more := len(error.problems) - MOST_PROBLEMS_SHOWN) > 0:
            print(f"… and {more} more.", file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        sys.exit(f"error: {describe_os_error(error)}")
