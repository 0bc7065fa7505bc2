"""Firefox over WebDriver BiDi, with those methods of a Playwright page that the tests of both browsers use.

Playwright itself needs its own patched Firefox, or commands that the extended support release lacks.
"""

import itertools
import json
import shutil
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

PATIENCE = 120  # seconds
OFFLINE = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue007",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}


def firefox_on_path():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def eventually(probe):
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return found


@contextmanager
def firefox_page(profile):
    prefs = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in OFFLINE.items())
    (profile / "user.js").write_text("".join(prefs), encoding="utf-8")
    command = [firefox_on_path(), "--headless", "--no-remote", "--profile", profile]
    command += ["--remote-debugging-port", "0", "about:blank"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            announced = profile / "WebDriverBiDiServer.json"
            server = json.loads(eventually(lambda: announced.exists() and announced.read_bytes()))
            address = f"ws://{server['ws_host']}:{server['ws_port']}/session"
            with connect(address, proxy=None, open_timeout=PATIENCE, ping_interval=None) as socket:
                yield FirefoxPage(socket)
        finally:
            process.terminate()


class FirefoxPage:
    def __init__(self, socket):
        self.errors = []
        self.keyboard = self
        self._socket, self._ids = socket, itertools.count()
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": (sent := next(self._ids)), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != sent:
            if message["params"].get("level") == "error":
                self.errors.append(message["params"]["text"])
        if message["type"] == "error":
            raise ConnectionError(f"{message['error']}: {message['message']}")
        return message["result"]

    def _act(self, kind, actions):
        self._send(
            "input.performActions",
            context=self._tab,
            actions=[{"type": kind, "id": kind, "actions": actions}],
        )

    def set_viewport_size(self, size):
        self._send("browsingContext.setViewport", context=self._tab, viewport=size)

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", context=self._tab, wait="complete")

    def go_back(self):
        self._send("browsingContext.traverseHistory", context=self._tab, delta=-1)

    def evaluate(self, function, argument=None):
        call = f"(async () => JSON.stringify((await ({function})({json.dumps(argument)})) ?? null))()"
        outcome = self._send(
            "script.evaluate", expression=call, target={"context": self._tab}, awaitPromise=True
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def wait_for_function(self, function, arg=None):
        def holds():
            try:
                return self.evaluate(function, arg)
            except ConnectionError:  # between two pages
                return False

        eventually(holds)

    def click(self, selector):
        x, y = self.evaluate(
            """(selector) => {
              const element = document.querySelector(selector), box = () => element.getClientRects()[0];
              const middle = () => [box().x + box().width / 2, box().y + box().height / 2].map(Math.round);
              const inView = element.contains(document.elementFromPoint(...middle()));
              if (!inView) element.scrollIntoView({ block: "center" });
              return middle();
            }""",
            selector,
        )
        clicked = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *clicked])

    def focus(self, selector):
        self.evaluate("(selector) => document.querySelector(selector).focus()", selector)

    def press(self, key):
        self.type([KEYS[key]])

    def type(self, text):
        self._act("key", [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")])

    def select_option(self, selector, value):
        self.evaluate(
            """([selector, value]) => Object.assign(document.querySelector(selector), { value })
              .dispatchEvent(new Event("change", { bubbles: true }))""",
            [selector, value],
        )
