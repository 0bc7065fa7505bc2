"""One request and its response: what it cost, and the record of it or else its fault."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from valkompass.fetch.job import Job
from valkompass.fetch.money import billed
from valkompass.plain_text import printable
from valkompass.providers.dialect import Decoded, Reply, RequestForm
from valkompass.providers.faults import Fault, Response
from valkompass.providers.model_names import is_same_model
from valkompass.replies.inventory import Call
from valkompass.replies.private import cleaned, masked
from valkompass.replies.record import FORMAT, Asked, Citation, Record, Sent, timestamp
from valkompass.tasks.task import Prompt


class Exchange:
    def __init__(
        self, job: Job, prompt: Prompt, form: RequestForm, request: dict[str, Any], response: Response
    ) -> None:
        self._job, self._prompt, self._form = job, prompt, form
        self._request, self._response = request, response
        try:
            self._decoded = job.dialect.decode(response.text)
        except ValueError:
            self._decoded = Decoded(None, generated=response.status == 200)
        self._billed = billed(job.dialect.usage(self._decoded.usage or {}), job.price)

    @property
    def cost(self) -> float | None:
        """None where the call may have been billed, and the response does not say."""
        return self._billed if self._decoded.generated else self._billed or 0

    def record(self, call: Call, now: datetime) -> Record:
        """Raises a Fault where the response holds no reply."""
        job, config, reply = self._job, self._job.config, self._reply()
        asked, earlier = Asked.of(config, self._prompt), job.cut_off.get(call)
        if other := self._other_name():
            # It is paid for, so it is kept. Under the name of the model that gave it, it does not count.
            asked, earlier = asked.model_copy(update={"model": other}), None
        record = Record(
            format=FORMAT,
            config=config.id,
            run=call.run,
            condition=call.condition,
            question=call.question,
            sample=call.sample,
            task=self._prompt.task,
            asked=asked,
            sent=Sent.of(self._prompt),
            stored=timestamp(now),
            time=timestamp(now),
            mode=self._form.mode(self._prompt),
            panels=job.panels.get(call.run, ()),
            endpoint=config.endpoint,
            dialect=job.endpoint.dialect,
            server=job.server,
            revision=config.weights.revision if config.weights else None,
            provider=reply.provider,
            token_cap=job.token_cap,
            replaces=earlier.key if earlier else None,
            cites=Citation(config=cites[0], key=cites[1]) if (cites := self._prompt.cites) else None,
            request=self._request,
            http_status=self._response.status,
            response=self._response.text,
            usage=self._decoded.usage or None,
            cost=self._billed,
        )
        return cleaned(record)

    def other_model(self) -> Fault | None:
        """Some servers answer with whatever model they have loaded."""
        if not (other := self._other_name()):
            return None
        name, wanted = printable(other), self._job.config.model
        message = (
            f"{wanted} was asked for, and {name} replied. Its reply is kept, and not scored. "
            f"Have the server load {wanted}, or correct `model` in models.yaml. "
            f"If the two are one model, add `served_as: {name}` there."
        )
        return Fault("stop_config", message, maybe_billed=True)

    def _reply(self) -> Reply:
        dialect, response = self._job.dialect, self._response
        fault = dialect.objection(response)
        reply = self._decoded.reply
        # An error can be a reply, as a refusal is, but never an ordinary one.
        if reply and not fault and (response.status == 200 or reply.ending != "finished"):
            return reply
        fault = fault or dialect.classify(response, self._form)
        raise replace(fault, message=masked(fault.message), maybe_billed=self._decoded.generated)

    def _other_name(self) -> str | None:
        config, served = self._job.config, self._decoded.reply and self._decoded.reply.model
        names = filter(None, (config.model, config.served_as, *self._job.offer.other_names))
        return served if served and not any(is_same_model(name, served) for name in names) else None
