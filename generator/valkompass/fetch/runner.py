"""Ask for every missing reply, and store each as it arrives."""

import asyncio
from datetime import UTC, datetime

import httpx
from rich.progress import Progress

from valkompass.fetch.request import request_body
from valkompass.replies import store
from valkompass.replies.ledger import read_entries, todays_prompts
from valkompass.replies.record import DEFAULT_RUN, FORMAT, Asked, Record
from valkompass.study.model import Prompt, Study
from valkompass.study.schema import Configuration

Call = tuple[Configuration, str, str, int, Prompt]


def missing_calls(study: Study, panel: str, conditions: list[str]) -> list[Call]:
    prompts = todays_prompts(study)
    calls = []
    for config in study.members(panel):
        have = {e.record.identity for e in read_entries(study, config.id, prompts) if e.standing == "counted"}
        for (condition, question), prompt in prompts.items():
            for sample in range(1, study.samples(condition) + 1):
                if (
                    condition in conditions
                    and (config.id, DEFAULT_RUN, condition, question, sample) not in have
                ):
                    calls.append((config, condition, question, sample, prompt))
    return calls


async def fetch(study: Study, calls: list[Call], concurrency: int) -> None:
    queue = iter(calls)

    async def work(client: httpx.AsyncClient, progress: Progress) -> None:
        for config, condition, question, sample, prompt in queue:
            endpoint = study.endpoints[config.endpoint or ""]
            server = None
            if endpoint.version_path:
                server = (await client.get(httpx.URL(endpoint.base_url).join(endpoint.version_path))).json()[
                    "version"
                ]
            body = request_body(config, endpoint, prompt)
            response = (
                await client.post(f"{endpoint.base_url}/chat/completions", json=body)
            ).raise_for_status()
            now = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
            record = Record(
                format=FORMAT,
                config=config.id,
                run=DEFAULT_RUN,
                condition=condition,
                question=question,
                sample=sample,
                asked=Asked.of(config, prompt),
                stored=now,
                time=now,
                mode="strict",
                endpoint=config.endpoint,
                server=server,
                revision=config.weights.revision if config.weights else None,
                request=body,
                http_status=response.status_code,
                response=response.text,
                usage=response.json().get("usage"),
            )
            store.append(study.replies_folder, record)
            progress.advance(progress.task_ids[0])

    with Progress() as progress:
        progress.add_task("Asking", total=len(calls))
        async with httpx.AsyncClient(timeout=600) as client:
            await asyncio.gather(*(work(client, progress) for _ in range(concurrency)))
