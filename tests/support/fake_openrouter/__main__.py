"""Serve until stopped. The first line printed is the base URL; GET /calls counts the calls served."""

import argparse
import threading
from contextlib import suppress

from tests.support.fake_openrouter import KEY, FakeOpenRouter, listed

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int, default=0)
parser.add_argument("--latency", type=float, default=0, help="seconds for each call")
parser.add_argument("--plain", action="store_true", help="a plain endpoint: any model, and no key")
parser.add_argument("--models", type=int, default=100, help=f"lists fake/model-1 and on, for the key {KEY}")
options = parser.parse_args()

models = None if options.plain else [listed(f"fake/model-{n + 1}") for n in range(options.models)]
with (
    FakeOpenRouter(models, latency=options.latency, port=options.port) as server,
    suppress(KeyboardInterrupt),
):
    print(server.base_url, flush=True)
    threading.Event().wait()
