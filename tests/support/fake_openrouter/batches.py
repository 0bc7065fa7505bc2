"""OpenRouter's batches. One stays in progress until the test ends it."""

import json
from dataclasses import dataclass

from tests.support.fake_openrouter.contract import rejection
from tests.support.fake_openrouter.replies import Reply, answer, error

PATH = "/api/v1/batches"
ENDED_AT = 1_800_000_000
TOKENS = ("prompt_tokens", "completion_tokens", "total_tokens")


def with_batches(*models, share=0.5, **fields):
    """Entries of /models, each followed by the one that has its terms in a batch."""
    entries = []
    for model in models:
        pricing = {name: f"{float(price) * share:.12f}" for name, price in model["pricing"].items()}
        entries += [model, model | {"id": f"{model['id']}:batch", "pricing": pricing} | fields]
    return entries


@dataclass
class Batch:
    id: str
    body: dict
    status: str = "in_progress"
    results: list | None = None
    usage: dict | None = None
    problem: str | None = None

    @property
    def requests(self):
        return [request["body"] for request in self.body["requests"]]

    def shown(self):
        failed = sum(row["error"] is not None for row in self.results or ())
        counts = {
            "total": len(self.requests),
            "completed": len(self.results or ()) - failed,
            "failed": failed,
        }
        return {
            "id": self.id,
            "object": "batch",
            "endpoint": self.body["endpoint"],
            "model": f"{self.body['model']}-20260101",
            "completion_window": "24h",
            "status": self.status,
            "created_at": ENDED_AT - 3600,
            "finalized_at": None if self.status == "in_progress" else ENDED_AT,
            "expires_at": None,
            "provider": "Fake Batch Provider",
            "request_counts": counts,
            "usage": self.usage,
            "results": self.results,
            "error": self.problem and {"message": self.problem},
        }


class Batches(list):
    """`on_submit(batch)` and `on_read(batch)` may give a Reply in place of the usual one.

    A batch is accepted unless that Reply is a 4xx, so a lost response leaves one behind.
    """

    def __init__(self, models):
        self._models = models or {}
        self.on_submit = self.on_read = lambda batch: None

    @property
    def billed(self):
        return sum(batch.usage["cost"] for batch in self if batch.usage)

    def end(self, status="completed", script=lambda request: None, finished=None):
        """Ends those in progress. Only the first `finished` requests of each get a result."""
        for batch in (batch for batch in self if batch.status == "in_progress"):
            listing = self._models[f"{batch.body['model']}:batch"]
            bodies = [request["body"] for request in batch.body["requests"]][:finished]
            problem = next(filter(None, (_problem(body, batch, listing) for body in bodies)), None)
            batch.status, batch.problem = "failed" if problem else status, problem
            if problem or not bodies:
                continue
            replies = [script(body) or answer(body, listing) for body in bodies]
            rows = [
                _row(own["custom_id"], reply)
                for own, reply in zip(batch.body["requests"], replies, strict=False)
            ]
            used = [row["response"]["body"]["usage"] for row in rows if row["response"]]
            batch.usage = {name: sum(usage[name] for usage in used) for name in TOKENS}
            batch.usage["cost"] = sum(reply.cost for reply in replies)
            batch.results = rows[::-1]  # in no particular order

    def submit(self, body):
        if list(body)[-1] != "requests" or body.get("endpoint") != "/v1/chat/completions":
            return error(400, "`endpoint` and `model` must come before `requests`")
        if body.get("provider", {}).keys() - {"only", "allow_fallbacks"}:
            return error(400, "Only provider.only and provider.allow_fallbacks are supported")
        if f"{body['model']}:batch" not in self._models:
            return error(400, f"{body['model']} has no batch variant")
        if len({request["custom_id"] for request in body["requests"]}) < max(len(body["requests"]), 1):
            return error(400, "Each request needs a custom_id of its own")
        batch = Batch(f"batch-{len(self) + 1}-fake", body)
        reply = self.on_submit(batch) or Reply(202, json.dumps(batch.shown()))
        if not 400 <= reply.status < 500:
            self.append(batch)
        return reply

    def read(self, batch_id):
        for batch in self:
            if batch.id == batch_id:
                return self.on_read(batch) or Reply(body=json.dumps(batch.shown()))
        return error(404, "Batch not found")


def _problem(body, batch, listing):
    """What fails a whole batch after it has been accepted."""
    if body.keys() & {"plugins", "provider"}:
        return "A request contains unsupported plugins or provider preferences."
    if body["model"].startswith("google/") and body.get("response_format") != batch.requests[0].get(
        "response_format"
    ):
        return "All requests must share one response_format."
    rejected = rejection(body, listing)
    return rejected and json.loads(rejected.body)["error"]["message"]


def _row(name, reply):
    body, row = (
        json.loads(reply.body),
        {"id": f"row-{name}", "custom_id": name, "response": None, "error": None},
    )
    if told := body.get("error"):
        fault = {"type": "server_error", "message": told["message"], "param": None}
        return row | {"error": fault | told.get("metadata", {})}
    body["usage"].pop("cost", None)  # it is given only for the whole batch
    for choice in body["choices"]:
        choice |= {"logprobs": None, "native_finish_reason": None}
        choice["message"].setdefault("refusal", None)
    body.pop("provider", None)
    body.pop("openrouter_metadata", None)
    return row | {"response": {"status_code": 200, "request_id": None, "body": body}}
