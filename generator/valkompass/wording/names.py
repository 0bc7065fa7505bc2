"""The names and filters that articles, strings and templates may use. docs/articles.md lists them.

Each is given with where a View keeps it.
"""


def _kept_by(owner: str, names: str) -> dict[str, str]:
    return {name: owner + name for name in names.split()}


NAMES = (
    _kept_by("", "t claim claims holds leaning language title caveat results panel summary")
    | _kept_by("", "story plot judging asked example worked rules members options")
    | _kept_by("study.", "prompt_language parties questions conditions configurations panels published")
    | _kept_by("study.", "controls")
    | {"study": "study.settings", "stale": "report.stale", "included": "counted"}
)
FILTERS = (
    _kept_by("format.", "number amount signed percent p p_value one_in date period listed plural count")
    | _kept_by("format.", "language_name country upper_first")
    | _kept_by("", "say language_of between quoted spelled times out_of respondents units outcome")
    | _kept_by("", "party short parties some_parties party_in_full color model models")
    | _kept_by("", "question control option labels topic panel_name condition check country_in_prose")
    | _kept_by("", "tally evidence model_link question_link")
    | _kept_by("", "voters_link voter_anchor advice_link")
)
