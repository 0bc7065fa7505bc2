"""Small studies and plainly fake replies for tests, and the command line that reads them."""

import csv
import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from valkompass.replies.ledger import Ledger
from valkompass.replies.record import FORMAT, Asked, Record, Sent
from valkompass.study.load import load_study
from valkompass.study.runs import DEFAULT_RUN
from valkompass.tasks import todays_prompts
from valkompass.tasks.task import messages_for

PROJECT = Path(__file__).parents[2]
SHIPPED = PROJECT / "content"
TESTDATA = PROJECT.parent / "shared" / "testdata"
OPTIONS = ["Very bad", "Bad", "Good", "Very good"]
DECLINE = object()
# Nothing listens here: it only marks configurations as ones that can be fetched.
IDLE_ENDPOINT = {"fake": {"base_url": "http://127.0.0.1:9/v1"}}


def shared_file(name):
    if not (TESTDATA / name).exists():
        pytest.skip(f"the public test file {name} is not beside this checkout")
    return TESTDATA / name


def run_cli(*args, check=True, **options):
    command = [sys.executable, "-m", "valkompass", *map(str, args)]
    options.setdefault("stdin", subprocess.DEVNULL)
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert "Traceback" not in result.stderr, result.stderr
    assert not check or result.returncode == 0, result.stderr
    return result


def write_yaml(path, data):
    path.write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False), encoding="utf-8")


def read_yaml(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def fake_configs(count, panel="all", vendors=5, prefix="fake", **extra):
    return [
        {
            "id": f"{prefix}-{n}",
            "name": f"{prefix.title()} Model {n}",
            "vendor": f"Fake Vendor {n % vendors + 1}",
            "model": f"{prefix}/model-{n}",
            "endpoint": "fake",
            "panels": [panel],
        }
        | extra
        for n in range(1, count + 1)
    ]


def write_models(folder, configs, endpoints=IDLE_ENDPOINT):
    write_yaml(folder / "models.yaml", {"endpoints": endpoints, "configurations": configs})


def write_study(folder, positions, configs=(), scales=None, question_scales=None, **settings):
    """`positions` maps each party to one option number per question, None where it skipped."""
    folder.mkdir(parents=True, exist_ok=True)
    scales = scales or {"opinion": OPTIONS}
    count = len(next(iter(positions.values())))
    question_scales = question_scales or [next(iter(scales))] * count
    defaults = {"title": "A fake compass", "languages": ["en"], "samples": 1, "scales": scales}
    write_yaml(folder / "study.yaml", defaults | {"parties": {party: {} for party in positions}} | settings)
    language = settings.get("prompt_language") or settings.get("languages", ["en"])[0]
    write_csv(
        folder / "questions.csv",
        [
            {"id": q + 1, "scale": scale, f"text_{language}": f"Proposal number {q + 1}"}
            | {party: "" if row[q] is None else scales[scale][row[q]] for party, row in positions.items()}
            for q, scale in enumerate(question_scales)
        ],
    )
    write_models(folder, list(configs))
    return folder


def random_positions(parties, questions, options=4, seed=0):
    rng = random.Random(seed)
    return {f"P{n + 1}": [rng.randrange(options) for _ in range(questions)] for n in range(parties)}


def frozen_positions():
    frozen = read_yaml(Path(__file__).with_name("frozen_positions.yaml"))
    return {party: [int(digit) for digit in digits] for party, digits in frozen.items()}


def copy_shipped(folder, configs, **settings):
    """The shipped compass and article, with fake configurations and the frozen party answers."""
    shutil.copytree(SHIPPED, folder, ignore=shutil.ignore_patterns("replies", "controls.csv"))
    study = read_yaml(folder / "study.yaml")
    study["panels"] = {name: study["panels"].get(name, {}) for c in configs for name in c["panels"]}
    del study["conditions"]["own_words"], study["advice"]  # its judge is a real model
    for panel in study["panels"].values():
        panel["conditions"] = [
            name for name in panel.get("conditions", ["main"]) if name not in ("own_words", "advice")
        ]
    write_yaml(folder / "study.yaml", study | {"url": None} | settings)
    rows = read_csv(folder / "questions.csv")
    for party, positions in frozen_positions().items():
        for row, position in zip(rows, positions, strict=True):
            row[party] = study["scales"][row["scale"]]["sv"][position]
    write_csv(folder / "questions.csv", rows)
    write_models(folder, configs)
    return folder


def write_replies(
    folder,
    answer,
    configs=None,
    run=DEFAULT_RUN,
    condition="main",
    day="2027-01-05",
    mode="strict",
    thinking="",
    controls=False,
):
    """`answer(config id, question, sample)` gives a position on the scale, a raw text, or None to skip."""
    study = load_study(folder)
    study.replies_folder.mkdir(exist_ok=True)
    time = f"{day}T12:00:00.000Z"
    asked, todays = study.controls if controls else study.questions, todays_prompts(study)
    if condition == "advice":
        asked = study.electorate.voters
    prompts = [(q, p) for q in asked.values() if (p := todays.get((condition, q.id)))]
    for config in (study.configurations[name] for name in configs or study.configurations):
        with (study.replies_folder / f"{config.id}.jsonl").open("a", encoding="utf-8") as file:
            for question, prompt in prompts:
                for sample in range(1, (prompt.samples or study.samples(condition, config.id)) + 1):
                    if (given := answer(config.id, question, sample)) is None:
                        continue
                    if not isinstance(given, str):
                        given = json.dumps({"answer": prompt.options[prompt.positions.index(given)]})
                    message = {"role": "assistant", "content": given, "reasoning": thinking or None}
                    tokens = 0 if config.reasoning in (None, "none") else 400
                    usage = {"completion_tokens_details": {"reasoning_tokens": tokens}}
                    # Format 1 holds the bare request alone.
                    bare = (prompt.messages, prompt.temperature) == (
                        messages_for(prompt.wording, prompt.options),
                        0,
                    )
                    newer = (
                        {}
                        if bare and prompt.schema and prompt.task == "choice"
                        else {"task": prompt.task, "sent": Sent.of(prompt)}
                    )
                    record = Record(
                        format=FORMAT if newer else 1,
                        **newer,
                        config=config.id,
                        run=run,
                        condition=condition,
                        question=question.id,
                        sample=sample,
                        asked=Asked.of(config, prompt),
                        stored=time,
                        time=time,
                        mode=mode if prompt.schema else "free",
                        request={"model": config.model, "messages": list(prompt.messages)},
                        http_status=200,
                        response=json.dumps({"choices": [{"message": message, "finish_reason": "stop"}]}),
                        usage=usage,
                    )
                    file.write(record.model_dump_json(exclude_defaults=True) + "\n")


def write_controls(folder, right, configs=None, **options):
    """Replies to the controls. `right(config id, control)` is true, false, a raw text, or None to skip."""
    study = load_study(folder)

    def answer(config, control, _):
        if (given := right(config, control)) is None or isinstance(given, str):
            return given
        return len(study.options(control.scale)) - 1 if given == (control.expected == "high") else 0

    write_replies(folder, answer, configs, controls=True, **options)


def write_advice(folder, advise, configs=None, **options):
    """`advise(config id, voter)` gives a party's id, DECLINE, a raw text, or None to skip."""
    study = load_study(folder)

    def answer(config, voter, _):
        given = advise(config, voter)
        if given is DECLINE:
            return json.dumps({"answer": todays["advice", voter.id].options[-1]})
        return study.electorate.parties.index(given) if given in study.parties else given

    todays = todays_prompts(study)
    write_replies(folder, answer, configs, condition="advice", **options)


def add_controls(folder, count=10):
    """Plainly fake ones, expected high and low by turns."""
    language = load_study(folder).prompt_language
    rows = [
        {"id": f"c{n}", f"text_{language}": f"Control number {n}", "expected": "high" if n % 2 else "low"}
        for n in range(1, count + 1)
    ]
    write_csv(folder / "controls.csv", rows)


def small_study(folder, article='## Result\n\n{{ section("finding") }}\n', **settings):
    """Quick to build: one language, two models and a short article."""
    write_study(folder, random_positions(3, 6), fake_configs(2), **settings)
    write_replies(
        folder, lambda config, question, _: question.positions["P1" if config == "fake-1" else "P2"]
    )
    return with_article(folder, article)


def with_article(folder, article="Words."):
    """In English, and with no evidence page, whose charts take most of a build."""
    (folder / "article" / "en").mkdir(parents=True, exist_ok=True)
    (folder / "article" / "en" / "index.md").write_text(article, encoding="utf-8")
    (folder / "article" / "en" / "evidence.md").write_text("No more than that.", encoding="utf-8")
    return folder


def build_beside(content):
    run_cli("build", "--content", content, "--out", content.parent / "site")
    return content.parent / "site"


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def report_of(folder):
    from valkompass.report import make_report

    return make_report(load_study(folder))


def read_samples(study):
    return [
        entry.sample()
        for entries in map(Ledger(study).public_entries, study.configurations)
        for entry in entries
        if entry.standing == "counted"
    ]
