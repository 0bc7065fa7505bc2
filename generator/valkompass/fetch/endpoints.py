"""What follows from an endpoint's declaration: its key, and defaults that suit where it runs."""

import os
import re
from functools import cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from valkompass.providers import find_dialect
from valkompass.study.schema import Endpoint

HOSTED_CONCURRENCY = 16
HOSTED_TIMEOUT = 900
# A local server answers one call at a time, perhaps on a CPU, and first has to load the model.
LOCAL_CONCURRENCY = 1
LOCAL_TIMEOUT = 1_800


@cache
def is_loopback(address: str) -> bool:
    try:
        host = urlsplit(address).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def is_local(endpoint: Endpoint) -> bool:
    plain = not endpoint.key_env and is_loopback(endpoint.base_url)
    return plain and not find_dialect(endpoint.dialect).always_paid


def concurrency(endpoint: Endpoint) -> int:
    return endpoint.concurrency or (LOCAL_CONCURRENCY if is_local(endpoint) else HOSTED_CONCURRENCY)


def timeout(endpoint: Endpoint) -> float:
    return endpoint.timeout or (LOCAL_TIMEOUT if is_local(endpoint) else HOSTED_TIMEOUT)


def key(endpoint: Endpoint) -> str:
    return os.environ.get(endpoint.key_env or "", "").strip()


def key_problem(endpoint: Endpoint) -> str | None:
    if not endpoint.key_env:
        return None
    if not re.fullmatch(r"[A-Za-z_]\w*", endpoint.key_env):
        # Not quoted, since it may be the key itself.
        return "key_env in models.yaml must be the name of an environment variable, never the key itself."
    if not key(endpoint):
        return f"no key. Set the environment variable {endpoint.key_env}."
    if not re.fullmatch(r"[!-~]+", key(endpoint)):
        return f"{endpoint.key_env} holds a space or a character that no key has. Copy the key again."
    return None
