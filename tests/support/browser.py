"""A real browser that notes everything a page must not do, and a server like GitHub Pages."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PHONE, DESKTOP = 360, 1280
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def chromium_on_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


class UnderRepo(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix("/repo") if path.startswith("/repo/") else "/nowhere")

    def send_error(self, code, *_):
        body = (Path(self.directory) / "404.html").read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(body if self.command == "GET" else b"")

    def log_message(self, *_):
        pass


@contextmanager
def served(site):
    """The address of the site under /repo/."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(UnderRepo, directory=site)) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/repo/"
        server.shutdown()


@contextmanager
def visiting(browser, root, width=DESKTOP, allow_errors=False, **options):
    """A page that fails the test on a console error, a dialog, or a request outside `root`."""
    faults = []
    with browser.new_context(viewport={"width": width, "height": 800}, **options) as context:

        def stop(route):
            faults.append(f"foreign request: {route.request.url}")
            route.abort()

        origin = root.removesuffix("repo/") if allow_errors else root
        context.route(lambda url: not url.startswith(origin), stop)
        page = context.new_page()
        page.on(
            "console", lambda message: message.type != "error" or allow_errors or faults.append(message.text)
        )
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        yield page
    assert faults == []
