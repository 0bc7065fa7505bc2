"""promptfoo, set up to make a study's calls as fast as it can."""

import json

from scripts import tools
from tests.benchmarks import peers
from tests.benchmarks.timing import Task
from tests.support.studies import write_yaml
from valkompass.providers.openai import DIALECT
from valkompass.study.load import load_study
from valkompass.study.model import MAIN
from valkompass.tasks.choice import Choice

# The first four would use the network, and the others cost it time.
SWITCHED_OFF = "TELEMETRY UPDATE SHARING REMOTE_GENERATION DEBUG_LOG ERROR_LOG ADAPTIVE_SCHEDULER".split()
# Replies go to one file as they come, as ours do, and not to its database as well.
OPTIONS = ["--no-cache", "--no-share", "--no-table", "--no-progress-bar", "--no-write"]


def evaluation(folder, content, concurrency):
    """For a study with one scale, where a configuration's requests differ only in their text."""
    study = load_study(content)
    prompts = [prompt for _, prompt in Choice().prompts(study, MAIN)]
    providers = []
    for config in study.configurations.values():
        endpoint = study.endpoints[config.endpoint]
        form = DIALECT.offer(config, study.token_cap(config.id), {}).forms[0]
        bodies = [DIALECT.encode(config, prompt, form) for prompt in prompts]
        settings = {key: value for key, value in bodies[0].items() if key not in ("model", "messages")}
        settings |= {"apiBaseUrl": endpoint.base_url, "apiKey": "fake"}
        providers.append({"id": f"openai:chat:{config.model}", "config": json.loads(json.dumps(settings))})
    tests = [{"vars": {"text": body["messages"][0]["content"]}} for body in bodies]
    write_yaml(
        folder / "promptfooconfig.yaml", {"prompts": ["{{text}}"], "providers": providers, "tests": tests}
    )

    results, samples = folder / "results.jsonl", study.samples(MAIN)

    def all_answered(_):
        rows = map(json.loads, results.read_text(encoding="utf-8").splitlines())
        answered = sum(row["success"] and "answer" in row["response"]["output"] for row in rows)
        return answered == len(providers) * len(tests) * samples

    env = peers.environment(folder / "home") | {f"PROMPTFOO_DISABLE_{name}": "1" for name in SWITCHED_OFF}
    # It reports home once that telemetry is off. With our endpoint as its proxy, that stays on loopback.
    env["HTTPS_PROXY"] = endpoint.base_url.removesuffix("/v1")
    amounts = ["--repeat", str(samples), "--max-concurrency", str(concurrency)]
    return Task(
        [*tools.from_npm(peers.PROMPTFOO), "eval", *OPTIONS, *amounts, "--output", results],
        all_answered,
        lambda: results.unlink(missing_ok=True),
        folder,
        env,
    )
