"""Vega-Lite to SVG and PNG, in a process of its own: the converter holds the GIL while it works."""

from concurrent.futures import Executor, Future
from functools import cached_property
from typing import Any

WARM_UP = {"data": {"values": [{}]}, "mark": "point"}


class Renderer:
    @cached_property
    def _worker(self) -> Executor:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        return ProcessPoolExecutor(1, get_context("spawn"), initializer=_follow_parent)

    def warm_up(self) -> None:
        """The JavaScript engine takes most of a second to start."""
        self.svg(WARM_UP)

    def svg(self, spec: dict[str, Any]) -> Future[str]:
        return self._worker.submit(_svg, spec)

    def png(self, svg: str) -> Future[bytes]:
        return self._worker.submit(_png, svg)

    def close(self) -> None:
        if "_worker" in self.__dict__:
            self._worker.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a parent that is killed must leave no worker behind."""
    import multiprocessing
    import os
    import signal
    import threading

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def _svg(spec: dict[str, Any]) -> str:
    import vl_convert

    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def _png(svg: str) -> bytes:
    import vl_convert

    return vl_convert.svg_to_png(svg)
