"""What can be found out before any money is spent: keys, listed models, prices and server versions."""

import json
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from anyio.from_thread import start_blocking_portal

from valkompass.fetch.connection import Connection, Network
from valkompass.fetch.endpoints import key_problem
from valkompass.fetch.job import Job, Setup
from valkompass.json_text import as_object, parse_json
from valkompass.plain_text import printable
from valkompass.providers.faults import Action, Fault
from valkompass.replies.private import masked

VERSION_FIELDS = ("version", "build_info")  # Ollama and vLLM; llama.cpp


def prepared(jobs: list[Job], network: Network, dry_run: bool) -> list[Job]:
    """The same jobs, each with its setup or stopped. A dry run reads the listing even without a key."""
    by_endpoint: dict[str | None, list[Job]] = {}
    for job in jobs:
        by_endpoint.setdefault(job.config.endpoint, []).append(job)
    return [job for group in by_endpoint.values() for job in _prepare_group(group, network, dry_run)]


def _prepare_group(jobs: list[Job], network: Network, dry_run: bool) -> list[Job]:
    """The jobs share an endpoint."""
    problem = key_problem(jobs[0].endpoint)
    if dry_run or not problem:
        try:
            with start_blocking_portal() as portal:
                listing, server = portal.call(_ask_endpoint, jobs[0], network, dry_run)
        except Fault as fault:
            return [job.stopped(masked(fault.message), broken=True) for job in jobs]
        jobs = [_with_setup(job, listing, server) for job in jobs]
    return [job.stopped(problem) for job in jobs] if problem else jobs


def _with_setup(job: Job, listing: dict[str, Any], server: str | None) -> Job:
    try:
        offer = job.dialect.offer(job.config, job.token_cap, listing)
    except Fault as fault:
        return job.stopped(fault.message, broken=True)
    longest = max(job.prompts.values(), key=lambda prompt: prompt.size)
    prompt_bytes = _size(job.dialect.encode(job.config, longest, offer.forms[0]))
    return replace(job, setup=Setup(offer, prompt_bytes, server))


def _size(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False).encode())


async def _ask_endpoint(job: Job, network: Network, dry_run: bool) -> tuple[dict[str, Any], str | None]:
    """Its list of models and its version, where it has them."""
    listing, server = {}, None
    async with aclosing(Connection(job.endpoint, network)) as connection:
        if path := job.dialect.listing_path:
            listing = await connection.retried(partial(_read_listing, connection, path))
        if (path := job.endpoint.version_path) and not dry_run:
            server = await connection.retried(partial(_read_version, connection, path))
    return listing, server


async def _read_listing(connection: Connection, path: str) -> dict[str, Any]:
    response = await connection.get(path)
    if response.status == 200:
        return connection.dialect.read_listing(response.text)
    fault = connection.dialect.classify(response, None)
    raise replace(fault, message=f"the list of models cannot be read. {fault.message}")


async def _read_version(connection: Connection, path: str) -> str:
    response = await connection.get("/" + path.lstrip("/"))
    with suppress(ValueError):
        told = as_object(parse_json(response.text))
        for name in VERSION_FIELDS:
            if response.status == 200 and told.get(name):
                return printable(str(told[name]))
    action: Action = "retry" if response.status >= 500 else "stop_endpoint"
    remedy = "Correct or remove version_path in models.yaml."
    raise Fault(action, f"HTTP {response.status} and no version at {path}. {remedy}")
