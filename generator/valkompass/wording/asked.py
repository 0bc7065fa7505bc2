"""Who in a panel was asked, when and how, as far as the stored records tell."""

from collections import Counter

from valkompass.study.model import MAIN, Study
from valkompass.wording.formats import Formats
from valkompass.wording.story import Story

MOST_INTRODUCED = 7  # models or vendors that the introduction names
MOST_QUOTED = 2


class Prompting:
    """What a condition sends beside the question. A fetched reply is stale unless it was asked so."""

    def __init__(self, study: Study, condition: str) -> None:
        own, main = study.all_conditions[condition], study.conditions[MAIN]
        self.condition, self.language = condition, study.language_of(condition)
        self.instruction, self.system = study.prompt_texts(condition)
        self.judge, self.temperature, self.reworded = own.judge, own.temperature, own.own_wording

        # How it differs from `main`
        self.own_temperature = own.temperature != main.temperature
        self.drops_schema = main.use_schema and not own.use_schema
        self.other_language = self.language != study.language_of(MAIN)
        self.adds_prompt = bool(own.system or own.instruction) and not (main.system or main.instruction)


class Asked:
    def __init__(self, study: Study, story: Story, formats: Formats) -> None:
        self._study, self._configs = study, story.replied.values()
        known = {config: story.sent(config) for config in story.replied}

        # Who and when
        self.configurations = list(known)
        self.models = len({study.configurations[config].model for config in known})
        self.repeats_a_model = self.models < len(known)
        self.vendors = list(dict.fromkeys(study.configurations[config].vendor for config in known))
        self.few, self.few_vendors = len(known) <= MOST_INTRODUCED, len(self.vendors) <= MOST_INTRODUCED
        times = [time for config in self._configs for time in (config.first_time, config.last_time) if time]
        self.period = formats.period(min(times), max(times)) if times else None

        # The replies
        self.replies = sum(config.replies for config in self._configs)
        self.fetched = sum(own.fetched for own in known.values())
        self.imported = sum(own.imported for own in known.values())
        self.sources = sorted({source for own in known.values() for source in own.sources})
        self.refusals = [(config, *own.refusal) for config, own in known.items() if own.refusal]
        self.quoted_refusals = self.refusals[:MOST_QUOTED]

        # The prompt
        self.prompts = {name: Prompting(study, name) for name in study.conditions}
        self.main = main = self.prompts[MAIN]
        # Known to have got nothing but the question and its options.
        self.bare = not (self.imported or main.system or main.instruction)
        self.request = next(((config, *own.request) for config, own in known.items() if own.request), None)

        # Samples
        self._samples = {config: own.samples for config, own in known.items()}
        counts = [count for own in known.values() for count in own.samples]
        self.sample_range = fewest, most = min(counts, default=0), max(counts, default=0)
        self.samples = most if 0 < fewest == most else None  # if it is the same for every model and question
        self.repeated = most > 1

        # Temperature
        self.at_temperature_zero = sum(own.at_temperature_zero for own in known.values())
        self.always_at_zero = self.at_temperature_zero == self.replies
        temperatures = {config: own.temperatures for config, own in known.items() if own.fetched}
        self.with_temperature = any(main.temperature in own for own in temperatures.values())
        self.without_temperature = [config for config, own in temperatures.items() if None in own]

        # The schema
        self.strict = sum(config.in_mode("strict") for config in self._configs)
        self.free = sum(config.in_mode("free") for config in self._configs)
        self.all_strict, self.all_free = self.strict == self.replies, self.free == self.replies
        self.prose_under_schema = sum(own.prose_under_schema for own in known.values())
        # Those whose replies show that the schema was not enforced.
        self.unenforced = [config for config, own in known.items() if own.prose_under_schema]

        # Batches
        self.batched = sum(own.batched for own in known.values())
        self.in_batches = [config for config, own in known.items() if own.batched]
        without = {setting for own in known.values() for setting in own.batched_without}
        self.unchecked_providers, self.add_ons_unknown = "provider_check" in without, "add_ons_off" in without
        self.only_options = self.all_strict and not self.unchecked_providers

    @property
    def other_prompts(self) -> list[Prompting]:
        """The conditions with replies whose request differs from that of `main` in more than the question."""
        replied = {name for config in self._configs for name in config.conditions}
        return [
            own for name, own in self.prompts.items() if name in replied and self._study.changes_prompt(name)
        ]

    @property
    def prompts_need_names(self) -> bool:
        """Their language and kind of prompt do not tell apart the conditions with controls of their own."""
        own = [sent for name, sent in self.prompts.items() if self._study.control_condition(name) == name]
        kinds = {(p.language, bool(p.system), bool(p.instruction and not p.system)) for p in own}
        return len(kinds) < len(own) or self.imported > 0

    @property
    def samples_by_model(self) -> list[tuple[int, list[str]]]:
        """Each number of samples with its models, the commonest first. Empty if it varies by question."""
        if any(fewest != most for fewest, most in self._samples.values()):
            return []
        return [
            (samples[0], [config for config, own in self._samples.items() if own == samples])
            for samples, _ in Counter(self._samples.values()).most_common()
        ]
