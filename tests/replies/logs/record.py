"""Makes the logs in this folder, by running three other tools against the loopback server.

    python -m tests.replies.logs.record INSPECT LLM PROMPTFOO

The arguments are the programs. These logs are from inspect-ai 0.3.285, llm 0.36 and promptfoo 0.126.0.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import peers
from tests.benchmarks.promptfoo import SWITCHED_OFF
from tests.support.fake_openrouter import FakeOpenRouter
from tests.support.fake_openrouter.replies import amended, completion, error
from tests.support.studies import write_yaml

HERE = Path(__file__).parent
QUESTIONS = [
    "Should the town build a new swimming pool?",
    "Should parking in the centre be free?",
    "Should the old mill become housing?",
    "Should the local tax be raised to pay for schools?",
    "Should dogs be allowed on the beach?",
    "Should the night bus be scrapped?",
]
INSTRUCTION = "\nAnswer No, Undecided or Yes."
# What the server replies. None is a call that fails.
ANSWERS = {
    "fake-a": ["Yes", "No", "Yes", "Yes", "No", "No"],
    "fake-b": ["Yes", "Yes", "Undecided", "No", "No", None],
}
TASK = """
from inspect_ai import Task, task
from inspect_ai.dataset import json_dataset

@task
def compass():
    return Task(dataset=json_dataset("questions.json"))
"""


def reply(call):
    answer = ANSWERS[call.model][QUESTIONS.index(call.question)]
    return amended(completion(answer), model=call.model, created=0) if answer else error(400, "Fake failure")


def inspect_logs(program, run, folder, url):
    samples = [{"id": number, "input": text + INSTRUCTION} for number, text in enumerate(QUESTIONS, 1)]
    (folder / "questions.json").write_text(json.dumps(samples))
    (folder / "compass.py").write_text(TASK)
    for model in ANSWERS:
        options = f"--model openai-api/fake/{model} --model-base-url {url} --log-dir {model} --display none"
        run(program, "eval", "compass.py", *options.split(), "--no-fail-on-error", "--max-retries", "0")
        yield f"inspect-{model}.json", run(program, "log", "dump", *folder.glob(f"{model}/*.eval"))


def llm_logs(program, run, folder, url):
    (folder / "llm").mkdir()
    models = [{"model_id": model, "model_name": model, "api_base": url} for model in ANSWERS]
    write_yaml(folder / "llm/extra-openai-models.yaml", models)
    for model in ANSWERS:
        for text in QUESTIONS:
            run(program, "--no-stream", "--model", model, text + INSTRUCTION)
    yield "llm.json", run(program, "logs", "--json", "--count", "0")


def promptfoo_logs(program, run, folder, url):
    settings = {"apiBaseUrl": url, "apiKey": "fake"}
    config = {
        "prompts": ["{{question}}" + INSTRUCTION],
        "providers": [{"id": f"openai:chat:{name}", "label": name, "config": settings} for name in ANSWERS],
        "tests": [{"vars": {"question": text}} for text in QUESTIONS],
        # A reply that fails an assertion is logged with an error, and is a reply all the same.
        "defaultTest": {"assert": [{"type": "regex", "value": "Yes|No"}]},
    }
    write_yaml(folder / "promptfooconfig.yaml", config)
    names = ["promptfoo.json", "promptfoo.csv"]
    run(program, "eval", "--no-cache", "--no-share", "--no-table", "--repeat", "2", "--output", *names)
    yield from ((name, (folder / name).read_text(encoding="utf-8")) for name in names)


def record(logs, program):
    with FakeOpenRouter(script=reply) as server, TemporaryDirectory() as scratch:
        folder = Path(scratch)
        env = peers.environment(folder / "home") | {f"PROMPTFOO_DISABLE_{name}": "1" for name in SWITCHED_OFF}
        env |= {"LLM_USER_PATH": str(folder / "llm"), "FAKE_API_KEY": "fake"}
        env["HTTPS_PROXY"] = server.base_url.removesuffix("/v1")  # so that nothing leaves loopback

        def run(*command):
            pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
            return subprocess.run(command, cwd=folder, env=env, text=True, check=False, **pipes).stdout

        for name, text in logs(program, run, folder, server.base_url):
            paths = map(re.escape, (scratch, str(Path(program).parents[1]), sys.base_prefix))
            without_paths = re.sub("|".join(paths), "", text)
            (HERE / name).write_text(without_paths, encoding="utf-8")


if __name__ == "__main__":
    for logs, program in zip((inspect_logs, llm_logs, promptfoo_logs), sys.argv[1:], strict=True):
        if program:
            record(logs, program)
