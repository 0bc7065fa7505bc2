"""What can be found out before any money is spent: keys, listed models, prices and server versions."""

import asyncio
import json
from contextlib import suppress

from valkompass.fetch.connection import Connection
from valkompass.fetch.endpoints import key_problem
from valkompass.fetch.faults import Fault, diagnose
from valkompass.fetch.job import Job
from valkompass.fetch.listing import ListedModel, find_model, listed_shapes, parse_listing
from valkompass.fetch.request import plain_shapes, request_body
from valkompass.json_text import as_object, parse_json
from valkompass.providers.completion import parse_completion
from valkompass.tasks import Prompts
from valkompass.terminal import printable

VERSION_FIELDS = ("version", "build_info")  # Ollama and vLLM; llama.cpp


def prepare(jobs: list[Job], prompts: Prompts, dry_run: bool) -> None:
    """Gives each job its shapes and price, or stops it. A dry run reads the listing even without a key."""
    by_endpoint: dict[str | None, list[Job]] = {}
    for job in jobs:
        by_endpoint.setdefault(job.config.endpoint, []).append(job)
    for group in by_endpoint.values():
        problem = key_problem(group[0].endpoint)
        try:
            if dry_run or not problem:
                asyncio.run(_ask_endpoint(group, dry_run))
        except Fault as fault:
            for job in group:
                job.stop(fault.message, broken=True)
        for job in group if problem else ():
            job.stop(problem or "")

    longest = max(
        prompts.values(), key=lambda prompt: len((prompt.wording + "".join(prompt.options) * 2).encode())
    )
    for job in jobs:
        job.price = job.config.price or job.price
        job.may_think &= job.config.reasoning != "none"
        if job.shapes:
            body = request_body(job.config, job.endpoint, longest, job.shapes[0])
            job.prompt_bytes = len(json.dumps(body, ensure_ascii=False).encode())


async def _ask_endpoint(jobs: list[Job], dry_run: bool) -> None:
    endpoint = jobs[0].endpoint
    connection = Connection(endpoint)
    listing: dict[str, ListedModel] = {}
    server: str | None = None
    try:
        if endpoint.dialect == "openrouter":
            listing = await connection.retrying()(_read_listing, connection)
        if endpoint.version_path and not dry_run:
            server = await connection.retrying()(_read_version, connection, endpoint.version_path)
    finally:
        await connection.close()
    for job in jobs:
        job.server = server
        try:
            if listing:
                model = find_model(listing, job.config.model)
                job.shapes = listed_shapes(job.config, endpoint, model)
                job.price, job.may_think = model.price, model.reasons
            elif job.config.provider:
                raise Fault("stop_config", "only OpenRouter can pin a `provider`. Remove it in models.yaml.")
            else:
                job.shapes = plain_shapes(job.config, endpoint)
        except Fault as fault:
            job.stop(fault.message, broken=True)


async def _read_listing(connection: Connection) -> dict[str, ListedModel]:
    response = await connection.get("models")
    if response.status == 200:
        return parse_listing(response.text)
    error = None
    with suppress(ValueError):
        error = parse_completion(response.text).error
    fault = diagnose(response, error or {})
    fault.message = f"the list of models cannot be read. {fault.message}"
    raise fault


async def _read_version(connection: Connection, path: str) -> str:
    response = await connection.get("/" + path.lstrip("/"))
    with suppress(ValueError):
        told = as_object(parse_json(response.text))
        for name in VERSION_FIELDS:
            if response.status == 200 and told.get(name):
                return printable(str(told[name]))
    message = (
        f"HTTP {response.status} and no version at {path}. Correct or remove version_path in models.yaml."
    )
    raise Fault("retry" if response.status >= 500 else "stop_endpoint", message)
