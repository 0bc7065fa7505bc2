"""Build, serve, and build again on every edit."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from watchfiles import Change, DefaultFilter, watch

from valkompass.charts.renderer import Renderer
from valkompass.errors import Problem, UserError, describe_os_error, user_error
from valkompass.preview.server import LOOPBACK, PreviewServer
from valkompass.publish.build import build_site
from valkompass.publish.output import check_apart

QUIET_MILLISECONDS = 5  # an editor's save can be several writes


def preview(content: Path, out: Path, cache: Path | None, port: int, say: Callable[[str], None]) -> None:
    if not content.is_dir():
        raise user_error(
            "no such folder. Point --content at a study, or start one: valkompass new DIR", content
        )
    check_apart(out, content)
    try:
        server = PreviewServer(out, port)
    except OSError as error:
        raise user_error(
            f"cannot listen on port {port} ({error.strerror}). Choose another with --port."
        ) from None

    renderer = Renderer()

    def rebuild() -> None:
        started = time.perf_counter()
        try:
            built = build_site(content, out, cache=cache, renderer=renderer)
        except Exception as error:  # whatever went wrong, the next edit may put it right
            problems = _problems(error)
            server.announce([str(problem) for problem in problems])
            say("\n".join(f"error: {problem}" for problem in problems))
        else:
            if built.changed or server.problems:
                server.announce([], built.changed)
            say(f"Built in {time.perf_counter() - started:.2f} s.")

    with server, closing(renderer):
        # The first turn comes from the timeout, once the watch is set, so that no edit falls in between.
        edits = watch(
            content, watch_filter=_matters, step=QUIET_MILLISECONDS, rust_timeout=50, yield_on_timeout=True
        )
        next(edits)
        rebuild()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        say(f"Serving on http://{LOOPBACK}:{server.server_port}/ (Ctrl-C stops)")
        try:
            for changes in edits:
                if changes:
                    rebuild()
        finally:
            server.shutdown()


def _problems(error: Exception) -> Sequence[Problem]:
    if isinstance(error, UserError):
        return error.problems
    if isinstance(error, OSError):
        return [describe_os_error(error)]
    cause = f"the program failed in a way that it cannot explain ({type(error).__name__}: {error})."
    return [Problem(f"{cause} Undo your last edit. `valkompass build` gives the details for a bug report.")]


def _matters(change: Change, path: str) -> bool:
    name = Path(path).name
    return (
        DefaultFilter(ignore_dirs=())(change, path)
        and not name.startswith((".", "~$"))
        and not name.endswith(".lock")
    )
