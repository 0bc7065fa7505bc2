"""Finding the form of request that an endpoint takes, by giving up what it rejects."""

from collections.abc import Sequence
from dataclasses import replace

from valkompass.providers.dialect import RequestForm
from valkompass.providers.faults import Fault
from valkompass.tasks.task import Prompt


class Forms:
    """One configuration's forms that have not been rejected, the best first."""

    def __init__(self, offered: Sequence[RequestForm]) -> None:
        # Kept apart, so that a prompt with no schema gives up nothing for a schema's sake.
        self._with_schema = list(offered)
        self._without_schema = list(offered[0].with_fallbacks(["text"]))

    def best(self, prompt: Prompt) -> RequestForm:
        return self._left(prompt)[0]

    def reject(self, prompt: Prompt, tried: RequestForm, fault: Fault) -> None:
        """Comes to the same for each of several calls that met one rejection at once."""
        forms = self._left(prompt)
        if fault.changes:
            left = [replace(form, **fault.changes) for form in forms]
            if left[0].token_cap > forms[0].token_cap:
                return  # another call has already found a lower limit
        elif fault.rejects_format:
            left = [form for form in forms if form.format != tried.format]
        else:
            left = [form for form in forms if form != tried]
        if not left or left[0] == tried:
            raise Fault("stop_config", f"no form of the request is accepted. {fault.message}")
        forms[:] = left

    def _left(self, prompt: Prompt) -> list[RequestForm]:
        return self._without_schema if prompt.schema is None else self._with_schema
