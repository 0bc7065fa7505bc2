"""What can be found out before any money is spent: keys, listed models, prices and server versions."""

import json
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from anyio.from_thread import start_blocking_portal

from valkompass.fetch.clock import Network
from valkompass.fetch.connection import Connection
from valkompass.fetch.endpoints import key_problem
from valkompass.fetch.job import Job
from valkompass.json_text import as_object, parse_json
from valkompass.plain_text import printable
from valkompass.providers.dialect import RequestForm
from valkompass.providers.faults import Action, Fault
from valkompass.replies.private import masked

VERSION_FIELDS = ("version", "build_info")  # Ollama and vLLM; llama.cpp


def prepared(jobs: Iterable[Job], network: Network, dry_run: bool, batch: bool) -> list[Job]:
    """The jobs in their order, each ready or stopped. A dry run reads the listing even without a key."""
    asked: dict[str | None, Future[tuple[dict[str, Any], str | None]]] = {}  # each endpoint once

    def prepare(job: Job) -> Job:
        name, problem = job.config.endpoint, key_problem(job.endpoint)
        if job.prompts and not job.stop and (dry_run or not problem):
            asked[name] = asked.get(name) or portal.start_task_soon(_ask_endpoint, job, network, dry_run)
            try:
                job = _with_offer(job, *asked[name].result(), batch)
            except Fault as fault:
                return job.stopped(masked(fault.message), broken=True)
        return job.stopped(problem) if problem else job

    with start_blocking_portal() as portal:
        return list(map(prepare, jobs))


def _with_offer(job: Job, listing: dict[str, Any], server: str | None, batch: bool) -> Job:
    offer = job.dialect.offer(job.config, job.token_cap, listing)
    cheaper = job.dialect.batches and job.dialect.batches.offer(job.config, job.token_cap, listing)
    if cheaper and cheaper.batch:
        without = (*cheaper.batch.without, *_given_up(job, offer.forms[0], cheaper.forms[0]))
        offer = replace(offer, batch=cheaper.batch.model_copy(update={"without": without}))
        if batch:
            offer = replace(offer, forms=cheaper.forms, other_names=offer.other_names + cheaper.other_names)
            job = replace(job, batched=offer.batch)
    longest = max(job.prompts.values(), key=lambda prompt: prompt.size)
    request = json.dumps(job.dialect.encode(job.config, longest, offer.forms[0]), ensure_ascii=False)
    return replace(job, offer=offer, prompt_bytes=len(request.encode()), server=server)


def _given_up(job: Job, single: RequestForm, batched: RequestForm) -> Iterator[str]:
    """The settings that the model takes in a single call, and not in a batch."""
    if any(single.mode(prompt) == "strict" != batched.mode(prompt) for prompt in job.prompts.values()):
        yield "strict_schema"
    if single.temperature and not batched.temperature:
        yield "temperature"
    if single.token_cap > batched.token_cap:
        yield "token_cap"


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
