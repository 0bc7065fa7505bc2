"""The tutorial's four commands, from a publisher's workbook and another tool's log to a published site."""

import re
import shutil

import openpyxl

from tests.replies.logs.record import HERE as LOGS
from tests.replies.logs.record import QUESTIONS
from tests.support.studies import PROJECT, read_csv

HEADING = "## From files that you have"
GIT_IDENTITY = {
    f"GIT_{who}_{what}": "editor@example.org" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")
}
PARTIES = {
    "Oak Alliance": ["Yes", "No", "Yes", "Yes", "No", "No"],
    "Elm List": ["No", "Yes", "Undecided", "No", "No", "Yes"],
    "Ash Union": ["Undecided", "Yes", "No", None, "Yes", "Undecided"],
}


def follow_the_short_way(folder, run):
    """`run(line, folder)` runs a command."""
    workbook = openpyxl.Workbook()
    workbook.active.append(["About this file"])
    sheet = workbook.create_sheet("Answers")
    sheet.append(["Party", "Number", "Statement", "Position"])
    for number, text in enumerate(QUESTIONS):
        for party, answers in PARTIES.items():
            sheet.append([party, number + 1, text, answers[number]])
    workbook.save(folder / "compass.xlsx")
    shutil.copy(LOGS / "llm.json", folder)
    run("git init --bare remote.git", folder)

    section = (PROJECT / "docs/tutorial.md").read_text(encoding="utf-8").partition(HEADING)[2]
    lines, here = re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1].splitlines(), folder
    assert len(lines) == 4
    for line in lines:
        if line.startswith("cd "):
            here /= line[3:]
        else:
            run(line.replace("ADDRESS", "remote.git"), here)

    run("git clone --branch gh-pages remote.git published", folder)
    assert "Oak Alliance" in (folder / "published/en/index.html").read_text(encoding="utf-8")
    # fake-a gave Oak's six answers. It agrees with Elm on question 5 and by half on question 3: 1.5 of 6.
    scores = read_csv(folder / "published/data/scores.csv")
    match = {row["party"]: float(row["match"]) for row in scores if row["config"] == "fake-a"}
    assert (match["OA"], match["Elm List"]) == (100, 25)
