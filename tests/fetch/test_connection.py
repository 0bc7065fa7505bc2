"""Proxies and certificates. Names under .localhost stay on this machine, yet count as hosted."""

import shutil
import ssl
import subprocess
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from tests.support.fake_openrouter import KEY, completion
from tests.support.fetching import environment

HOSTED = {"key_env": "FAKE_KEY", "attempts": 1}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.seen.append((self.path, self.headers))
        self.rfile.read(int(self.headers["content-length"]))
        self.send_response(200)
        self.send_header("Set-Cookie", f"session={'x' * 20_000}")
        self.end_headers()
        self.wfile.write(completion("Good").body.encode())

    def do_CONNECT(self):
        self.server.seen.append((self.path, self.headers))
        self.send_error(403)


@contextmanager
def serving(tls=None):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen = []
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


def through(proxy):
    return environment() | {"http_proxy": proxy, "https_proxy": proxy, "no_proxy": "", "NO_PROXY": ""}


def reason(rig, env):
    return rig.fetch(code=3, env=env)["configurations"]["a"]["reason"]


def test_a_hosted_endpoint_is_asked_through_the_proxy_and_gets_no_cookie_back(make_rig):
    rig = make_rig(["a"], plain=True, endpoint=HOSTED | {"base_url": "http://fake.localhost/v1?version=2"})
    with serving() as proxy:
        env = through(f"http://127.0.0.1:{proxy.server_port}")
        assert rig.fetch("--concurrency", 1, env=env)["stored"] == 2
    sent = [(path, headers["authorization"], headers["cookie"]) for path, headers in proxy.seen]
    assert sent == [("http://fake.localhost/v1/chat/completions?version=2", f"Bearer {KEY}", None)] * 2


def test_a_proxy_never_sees_the_key_for_https_and_its_password_is_never_shown(make_rig):
    rig = make_rig(["a"], 1, plain=True, endpoint=HOSTED | {"base_url": "https://fake.localhost/v1"})
    with serving() as proxy:
        address = f"me:hunter2@127.0.0.1:{proxy.server_port}"
        refused = reason(rig, through(f"http://{address}"))
        unusable = reason(rig, through(f"socks5://{address}"))
    [(path, headers)] = proxy.seen
    assert (path, headers["proxy-authorization"]) == ("fake.localhost:443", "Basic bWU6aHVudGVyMg==")
    assert KEY not in str(headers)
    assert refused.startswith("cannot connect to fake.localhost (403 Forbidden).")
    assert unusable == "the proxy in the environment cannot be used. Use an http:// one."


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_the_key_goes_only_to_a_server_whose_certificate_is_trusted(make_rig, tmp_path):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=fake -addext subjectAltName=IP:127.0.0.1"
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    subprocess.run([*request.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with serving(tls) as server:
        address = f"https://127.0.0.1:{server.server_port}/v1"
        rig = make_rig(["a"], 1, plain=True, endpoint=HOSTED | {"base_url": address})
        usual = environment() | {"SSL_CERT_FILE": "", "SSL_CERT_DIR": ""}
        assert "CERTIFICATE_VERIFY_FAILED" in reason(rig, usual)
        assert server.seen == []
        assert rig.fetch(env=usual | {"SSL_CERT_FILE": str(certificate)})["stored"] == 1


@pytest.mark.parametrize("address", ["http://fake..localhost/v1", "http://127.0.0.1:99999/v1"])
def test_an_impossible_address_is_named_as_the_cause(make_rig, address):
    rig = make_rig(["a"], 1, plain=True, endpoint={"base_url": address})
    assert reason(rig, environment()).endswith("Correct base_url in models.yaml.")
