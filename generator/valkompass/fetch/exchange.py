"""One request and its response: what it cost, and the record of it or else its fault."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from valkompass.fetch.job import Job
from valkompass.fetch.money import billed
from valkompass.plain_text import printable
from valkompass.providers import find_dialect
from valkompass.providers.dialect import Decoded, RequestForm
from valkompass.providers.faults import Fault, Response
from valkompass.providers.model_names import is_same_model
from valkompass.replies.private import cleaned, masked
from valkompass.replies.record import FORMAT, Asked, Call, Citation, Record, Sent, timestamp
from valkompass.study.schema import Price


def draft_record(job: Job, call: Call, form: RequestForm, request: dict[str, Any], now: datetime) -> Record:
    """All of a record but what the response tells."""
    config, prompt, time = job.config, job.prompt(call), timestamp(now)
    return Record(
        format=FORMAT,
        config=config.id,
        **call._asdict(),
        task=prompt.task,
        asked=Asked.of(config, prompt),
        sent=Sent.of(prompt),
        stored=time,
        time=time,
        mode=form.mode(prompt),
        panels=job.panels.get(call.run, ()),
        endpoint=config.endpoint,
        dialect=job.endpoint.dialect,
        server=job.server,
        revision=config.weights.revision if config.weights else None,
        token_cap=job.token_cap,
        replaces=job.cut_off[call].key if call in job.cut_off else None,
        cites=Citation(config=prompt.cites[0], key=prompt.cites[1]) if prompt.cites else None,
        batch=job.batched,
        trial=job.trial,
        request=request,
    )


class Exchange:
    def __init__(self, draft: Record, response: Response, price: Price | None, names: Sequence[str]) -> None:
        """`names` are those that the response may give the model."""
        self._draft, self._response = draft, response
        self._dialect = find_dialect(draft.dialect)
        try:
            self._decoded = self._dialect.decode(response.text)
        except ValueError:
            self._decoded = Decoded(None, generated=response.status == 200)
        self._billed = billed(self._dialect.usage(self._decoded.usage or {}), price)
        # None where the call may have been billed, and the response does not say.
        self.cost = self._billed if self._decoded.generated else self._billed or 0
        served = self._decoded.reply.model if self._decoded.reply else None
        self._other = served if served and not any(is_same_model(name, served) for name in names) else None

    def record(self, form: RequestForm | None) -> Record:
        """Raises a Fault where the response holds no reply. The form is given where it can still change."""
        draft, response, reply = self._draft, self._response, self._decoded.reply
        fault = self._dialect.objection(response)
        # An error can be a reply, as a refusal is, but never an ordinary one.
        if fault or not reply or (response.status != 200 and reply.ending == "finished"):
            fault = fault or self._dialect.classify(response, form)
            raise replace(fault, message=masked(fault.message), maybe_billed=self._decoded.generated)
        told: dict[str, Any] = {
            "provider": reply.provider or draft.provider,
            "http_status": response.status,
            "response": response.text,
            "usage": self._decoded.usage or None,
            "cost": self._billed,
        }
        if self._other:
            # It is paid for, so it is kept. Under the name of the model that gave it, it does not count.
            told |= {"asked": draft.asked.model_copy(update={"model": self._other}), "replaces": None}
        return cleaned(draft.model_copy(update=told))

    def other_model(self) -> Fault | None:
        """Some servers answer with whatever model they have loaded."""
        if not self._other:
            return None
        name, wanted = printable(self._other), self._draft.asked.model
        message = (
            f"{wanted} was asked for, and {name} replied. Its reply is kept, and not scored. "
            f"Have the server load {wanted}, or correct `model` in models.yaml. "
            f"If the two are one model, add `served_as: {name}` there."
        )
        return Fault("stop_config", message, maybe_billed=True)
