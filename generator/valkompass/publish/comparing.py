"""What the comparison page needs. assets/compare.js sets any two side by side, so no pair has a page."""

from typing import Any

from valkompass.publish.portrait import Sentence, difference_sentence, tested_line, whether_it_counts
from valkompass.stats.results import PanelResult
from valkompass.wording.view import View

# The script puts names in place of these, so that a sentence is sent once however many it is true of.
BLANKS = {"name": "{name}", "first": "{first}", "second": "{second}"}


def compare_key(view: View, config: str, run: str) -> str:
    """How the address names a model. Only its later pages need their run."""
    return config if run == view.results.configs[config].run else f"{config}@{run}"


def comparison_data(view: View, panels: list[PanelResult]) -> dict[str, Any]:
    """`panels` are in order of precedence. Texts and answers that recur are listed once, and numbered."""
    study = view.study
    texts: dict[str, int] = {}

    def numbered(*sentences: Sentence, **values: str) -> int:
        text = " ".join(view.t(sentence.key, **sentence.values, **BLANKS, **values) for sentence in sentences)
        return texts.setdefault(text, len(texts))

    answers: dict[tuple[int, ...], int] = {(): 0}

    def coded(given: list[tuple[int, ...]]) -> list[int]:
        return [answers.setdefault(options, len(answers)) for options in given]

    models: dict[str, dict[str, Any]] = {}
    for panel in panels:
        for config, result in panel.configs.items():
            key = compare_key(view, config, panel.run)
            # A model that one panel excludes may still count in another.
            counts = config in panel.included
            if result.answers and (key not in models or (counts and not models[key]["counts"])):
                run = "" if key == config else f" · {view.t('label.run')} {panel.run}"
                models[key] = {
                    "key": key,
                    "name": view.model(config) + run,
                    "group": view.panel_name(panel.panel),
                    "link": view.model_link(config, run=panel.run),
                    "counts": counts,
                    "note": numbered(*whether_it_counts(study, panel, result)),
                    "caveat": texts.setdefault(view.say(study.panels[panel.panel].caveat), len(texts)),
                    "answers": coded([tuple(result.answers.get(name, ())) for name in study.questions]),
                }
    parties = [
        {
            "key": f"party:{party}",
            "name": view.party_in_full(party),
            "group": view.t("question.parties"),
            "answers": coded(
                [(q.positions[party],) if party in q.positions else () for q in study.questions.values()]
            ),
        }
        for party in study.parties
    ]

    place = {key: index for index, key in enumerate(models)}
    verdicts: dict[frozenset[int], tuple[int, int, int]] = {}
    for panel in panels:
        line = tested_line(view.results, panel)
        for pair in line.comparisons if line else ():
            if pair.kind == "config":
                first, second = (place[compare_key(view, c, panel.run)] for c in (pair.first, pair.second))
                said = Sentence("compare.verdict.none")
                if pair.verdict:
                    said = difference_sentence(view.results, "compare.verdict", pair.verdict)
                text = numbered(said, Sentence("compare.tested_in"), group=view.panel_name(panel.panel))
                verdicts.setdefault(frozenset((first, second)), (first, second, text))

    questions = [
        {
            "id": name,
            "text": view.question(name),
            "lang": view.language_of(question.text),
            "link": view.question_link(name),
            "scale": question.scale,
        }
        for name, question in study.questions.items()
    ]
    return {
        "models": list(models.values()),
        "parties": parties,
        "questions": questions,
        "scales": {question.scale: view.options(question.scale) for question in study.questions.values()},
        "answers": list(answers),
        "verdicts": list(verdicts.values()),
        "texts": list(texts),
    }
