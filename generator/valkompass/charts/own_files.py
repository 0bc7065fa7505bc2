"""Reading and checking an author's figures: Vega-Lite specifications on the result tables."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import altair as alt
from jsonschema import ValidationError  # type: ignore[import-untyped]

from valkompass.charts import GRIDS, MODULE_OF, own_figure_files
from valkompass.charts.renderer import Renderer
from valkompass.errors import Problem, UserError, unknown_name, user_error
from valkompass.stats.tables import PER_PARTY, TABLES
from valkompass.study.model import Study
from valkompass.study.text import read_text

Spec = dict[str, Any]
FILE_NAME = re.compile(r"(?P<name>[a-z0-9]+([_-][a-z0-9]+)*)(\.(?P<language>[^.]+))?\.json")
NAMING_FIELDS = (
    "field fields groupby fold flatten lookup pivot on regression loess density quantile repeat".split()
)
DATUM = re.compile(r"""datum(?:\.(\w+)|\[["'](.+?)["']\])""")
MADE_BY_DEFAULT = {
    "fold": "key value",
    "density": "value density",
    "quantile": "prob value",
    "sequence": "data",
}


@dataclass(frozen=True)
class OwnSpec:
    spec: Spec
    tables: list[str]
    fields: set[str]  # all that it names


def own_file(content: Path, name: str, language: str) -> Path:
    translated = content / "figures" / f"{name}.{language}.json"
    return translated if translated.exists() else content / "figures" / f"{name}.json"


def check_own_figures(study: Study, renderer: Renderer) -> None:
    """Also those that no article shows yet. Each is drawn once without data."""
    problems: list[Problem] = []
    for path in own_figure_files(study.folder):
        try:
            _check_name(path, study)
            own = read_own(path, study)
            empty: Spec = {name: [] for name in own.tables}
            drawn(own.spec | {"datasets": own.spec.get("datasets", {}) | empty}, path, renderer)
        except UserError as error:
            problems += error.problems
    if problems:
        raise UserError(*problems)


def drawn(spec: Spec, path: Path, renderer: Renderer) -> str:
    try:
        return renderer.svg(spec).result()
    except ValueError as error:
        cause = " ".join(str(error).splitlines()[1:2]) or str(error)
        raise user_error(
            f"Vega cannot draw this ({cause}). Try it in Altair, and save it again.", path
        ) from None


def read_own(path: Path, study: Study) -> OwnSpec:
    spec = _valid(path)
    spec.pop("usermeta", None)  # which can tell a viewer to load things
    parts = list(objects_in(spec))
    problems = list(_addresses(parts, path))
    named = (part["data"].get("name") for part in parts if isinstance(part.get("data"), dict))
    tables = [
        name
        for name in dict.fromkeys(named)
        if name in TABLES or name not in (None, *spec.get("datasets", ()))
    ]
    problems += [Problem(unknown_name("table", name, TABLES), path) for name in tables if name not in TABLES]
    if not tables and not problems:
        remedy = 'Make the chart on a result table, as in alt.Chart(alt.NamedData("scores")).'
        problems.append(Problem(f"this figure would not follow the data. {remedy}", path))
    title = spec.get("title")
    if not (title.get("text") if isinstance(title, dict) else title):
        problems.append(Problem('the figure has no title. Add one: chart.properties(title="…").', path))
    if problems:
        raise UserError(*problems)
    fields, known = set(_named_fields(parts)), _known_fields(spec, parts, tables, study)
    # A pivot makes fields out of the data's own values.
    if not any("pivot" in part for part in parts) and (unknown := sorted(fields - set(known))):
        raise UserError(*(Problem(unknown_name("field", name, known), path) for name in unknown))
    return OwnSpec(spec, tables, fields)


def objects_in(value: Any) -> Iterator[Spec]:
    """Every object of a specification, but not the rows of its own data."""
    if isinstance(value, dict):
        yield value
        for key, item in value.items():
            yield from () if key in ("values", "datasets") else objects_in(item)
    elif isinstance(value, list):
        for item in value:
            yield from objects_in(item)


def listed(value: Any) -> list[str]:
    """Vega-Lite takes one text or several in many places."""
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]


def _check_name(path: Path, study: Study) -> None:
    if not (named := FILE_NAME.fullmatch(path.name)):
        raise user_error("rename this with small letters, digits and _ alone, as in my_figure.json.", path)
    if named["name"] in (*MODULE_OF, *GRIDS):
        raise user_error(f'"{named["name"]}" is a built-in figure. Give the file another name.', path)
    languages = study.settings.languages
    if named["language"] not in (None, *languages):
        raise user_error(unknown_name("language", named["language"], languages), path)
    for language in languages:
        if not own_file(study.folder, named["name"], language).exists():
            remedy = f"Add {named['name']}.{language}.json, or {named['name']}.json for every language."
            raise user_error(f'this figure has no version in "{language}". {remedy}', path)


def _valid(path: Path) -> Spec:
    remedy = "Save the chart again with Altair's chart.save()."
    try:
        spec = json.loads(read_text(path))
        if not isinstance(spec, dict):
            raise user_error(f"this is no Vega-Lite specification. {remedy}", path)
        alt.Root.validate(spec)
    except json.JSONDecodeError as error:
        raise user_error(f"broken JSON ({error.msg}). {remedy}", path, f"line {error.lineno}") from None
    except ValidationError as error:
        place = ".".join(map(str, error.absolute_path)) or None
        raise user_error(f"not valid Vega-Lite: {error.message[:200]}. {remedy}", path, place) from None
    return spec


def _addresses(parts: list[Spec], path: Path) -> Iterator[Problem]:
    found: set[str] = {key for part in parts for key in ("url", "href") if key in part}
    found |= {"image" for part in parts if "image" in (part.get("mark"), part.get("type"))}
    found |= {"url(…)" for part in parts for item in part.values() if "url(" in "".join(listed(item)).lower()}
    for name in sorted(found):
        remedy = 'Remove it. Data comes from a result table, as in alt.NamedData("scores").'
        yield Problem(f'a figure cannot load or link to an address, and this has "{name}". {remedy}', path)


def _named_fields(parts: list[Spec]) -> Iterator[str]:
    for part in parts:
        if "repeat" in part and "spec" not in part:  # a reference to the repeated field
            continue
        for key in NAMING_FIELDS if "events" not in part and "type" not in part else ["field"]:
            named = part.get(key)
            for names in named.values() if key == "repeat" and isinstance(named, dict) else [named]:
                yield from (name.replace("\\", "") for name in listed(names))
        for expression in listed([part.get(key) for key in ("calculate", "filter", "test")]):
            yield from (dotted or quoted for dotted, quoted in DATUM.findall(expression))


def _known_fields(spec: Spec, parts: list[Spec], tables: list[str], study: Study) -> list[str]:
    known = [
        name
        for table in tables
        for column in TABLES[table].columns
        for name in (study.parties if column == PER_PARTY else [column])
    ]
    for part in parts:
        made = listed(part.get("as"))
        known += [*made, *(f"{name}_end" for name in made if "bin" in part or "stack" in part)]
        known += [name for key, names in MADE_BY_DEFAULT.items() if key in part for name in names.split()]
    inline = [*spec.get("datasets", {}).values(), *(part.get("values") for part in parts)]
    for rows in (rows for rows in inline if isinstance(rows, list)):
        known += [name for row in rows for name in (row if isinstance(row, dict) else ["data"])]
    return list(dict.fromkeys(known))
