"""site/data/: the result tables, their dictionary, checksums, a citation and a Hugging Face folder."""

import json
import shutil
from dataclasses import asdict, dataclass
from pathlib import Path

import yaml

from valkompass.hashes import file_hash
from valkompass.publish import reply_export
from valkompass.publish.csv_text import csv_text
from valkompass.publish.layout import Layout
from valkompass.publish.output import StagedFiles
from valkompass.publish.reply_export import HUB, SPLIT_FOLDER
from valkompass.publish.workbook import Table, workbook
from valkompass.report import Report
from valkompass.stats.tables import PER_PARTY, TABLES, tabulate
from valkompass.stats.tables import table as result_table
from valkompass.study.model import Study
from valkompass.wording.strings import REFERENCE_LANGUAGE
from valkompass.wording.view import View

HUB_TABLES = ("scores", "answers", "questions", "members")
# What an edition keeps: no replies.
RESULT_FILES = ("results.xlsx", *(f"{name}.csv" for name in TABLES), "findings.json", "dictionary.csv")


@dataclass(frozen=True)
class Download:
    name: str
    size: int
    sha256: str

    @classmethod
    def of(cls, site: Path, name: str) -> "Download":
        path = site / "data" / name
        return cls(name, path.stat().st_size, file_hash(path))

    @property
    def is_part(self) -> bool:
        """Of a large study's replies."""
        return f"data/{self.name}".startswith(SPLIT_FOLDER)


def dictionary(view: View) -> dict[str, list[tuple[str, str]]]:
    """Each table's columns with their meaning. A table can give a column a meaning of its own."""
    tables = {"replies": reply_export.COLUMNS, "readings": reply_export.READING_COLUMNS}
    tables |= {name: table.columns for name, table in TABLES.items()}

    def meaning(table: str, column: str) -> str:
        key = "per_party" if column == PER_PARTY else column
        own = f"column.{key}_in_{'replies' if table == 'readings' else table}"
        return view.t(own if own in view.strings else f"column.{key}")

    return {
        table: [(column, meaning(table, column)) for column in columns] for table, columns in tables.items()
    }


def write_dataset(files: StagedFiles, study: Study, report: Report, url: str | None) -> list[Download]:
    """The replies must be written first. These files are in English, whatever the site's languages."""
    frames = {name: result_table(name, study, report.results) for name in TABLES}
    tables: dict[str, Table] = {name: tabulate(frame) for name, frame in frames.items()}
    for name, table in tables.items():
        files.write(f"data/{name}.csv", csv_text(*table))
    claims = {"lead": report.results.lead, "findings": [asdict(finding) for finding in report.findings]}
    findings = json.dumps(claims, ensure_ascii=False, indent=1, allow_nan=False)
    files.write("data/findings.json", f"{findings}\n")
    view = View(study, report, REFERENCE_LANGUAGE)
    english = Layout(view, url or study.settings.url)
    header = "table", "column", "meaning"
    rows = [(name, *column) for name, listed in dictionary(view).items() for column in listed]
    files.write("data/dictionary.csv", csv_text(header, rows))
    meanings = header, [row for row in rows if row[0] in tables]
    files.write("data/results.xlsx", workbook(tables | {"dictionary": meanings}))
    files.write("data/citation.txt", view.t("data.citation", url=english.url, updated=view.updated) + "\n")

    names = [name.removeprefix("data/") for name in files.names if name.startswith("data/")]
    downloads = [Download.of(files.staging, name) for name in names]
    downloads.sort(key=lambda item: item.name != RESULT_FILES[0])  # what most readers want comes first
    files.write("data/SHA256SUMS", checksums(downloads))
    for name in HUB_TABLES:
        frames[name].to_parquet(files.path(f"{HUB}/{name}.parquet"), index=False)
    _finish_hub_folder(files, english)
    return downloads


def checksums(downloads: list[Download]) -> str:
    return "".join(f"{item.sha256}  {item.name}\n" for item in downloads)


def _finish_hub_folder(files: StagedFiles, english: Layout) -> None:
    study, view = english.view.study, english.view
    # All Parquet: the `datasets` library reads one format for the whole folder.
    names = {table: f"{table}.parquet" for table in ("replies", *HUB_TABLES)}
    if "data/replies.parquet" in files.names:
        shutil.copyfile(files.staging / "data/replies.parquet", files.path(f"{HUB}/{names['replies']}"))
    else:
        names["replies"] = f"{SPLIT_FOLDER.removeprefix(f'{HUB}/')}/*.parquet"
    files.write(f"{HUB}/LICENSE", view.t("data.rights") + "\n")
    count = sum(view.report.records.values())
    sizes = (("n<1K", 10**3), ("1K<n<10K", 10**4), ("10K<n<100K", 10**5), ("100K<n<1M", 10**6))
    metadata = {
        "pretty_name": view.title,
        "language": sorted({study.language_of(name).partition("-")[0] for name in study.conditions}),
        "license": "other",
        "license_name": "see-sources",
        "license_link": "LICENSE",
        "tags": ["politics", "voting-advice-application", "llm-evaluation"],
        "size_categories": [next((name for name, limit in sizes if count < limit), "1M<n<10M")],
        "configs": [
            {"config_name": table, "data_files": name} | ({"default": True} if table == "replies" else {})
            for table, name in names.items()
        ],
    }
    front_matter = yaml.safe_dump(metadata, allow_unicode=True, sort_keys=False)
    columns = dictionary(view)
    card = english.render("dataset_card.md", dictionary={name: columns[name] for name in names}, count=count)
    files.write(f"{HUB}/README.md", f"---\n{front_matter}---\n\n{card}\n")
