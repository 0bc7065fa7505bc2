"""A plainly fake judge and a plainly fake editor, for the replies of a fake study."""

import json

import openpyxl

import valkompass
from tests.support.studies import fake_configs, random_positions, write_replies, write_study
from valkompass.replies.inventory import Inventory, call_for
from valkompass.replies.record import FORMAT, Asked, Record, Sent
from valkompass.replies.store import reply_file
from valkompass.study.load import load_study

TIME = "2027-01-05T13:00:00.000Z"


def open_study(folder, say, questions=12, **settings):
    """Two models tick "Good" and "Very good" by turns, and `say` their own words under "open"."""
    judge = {
        "id": "judge",
        "name": "Fake Judge",
        "vendor": "Fake Vendor 3",
        "model": "fake/judge",
        "endpoint": "fake",
    }
    settings.setdefault("conditions", {"open": {"judge": "judge"}})
    write_study(folder, random_positions(3, questions), [*fake_configs(2), judge], **settings)
    write_replies(folder, lambda _, question, __: 3 - int(question.id) % 2, ["fake-1", "fake-2"])
    write_replies(folder, say, ["fake-1", "fake-2"], condition="open")
    return folder


def write_judgements(folder, judge):
    """`judge(reply, options)` gives a label and a passage, a raw text, or None to leave it unjudged."""
    study = load_study(folder)
    inventory = Inventory(study)
    cases = [case for config in study.configurations for case in inventory[config].cases.values()]
    for case in {(case.judge, case.id): case for case in cases if not case.judgement}.values():
        shown = json.loads(case.prompt.wording)
        if (given := judge(shown["reply"], shown["options"])) is None:
            continue
        text = given if isinstance(given, str) else json.dumps({"passage": given[1], "answer": given[0]})
        record = Record(
            format=FORMAT,
            config=case.judge,
            **call_for(case)._asdict(),
            task="judge",
            asked=Asked.of(study.configurations[case.judge], case.prompt),
            sent=Sent.of(case.prompt),
            stored=TIME,
            time=TIME,
            mode="strict",
            request={"messages": list(case.prompt.messages)},
            http_status=200,
            response=json.dumps({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]}),
        )
        with reply_file(study.replies_folder, case.judge).open("ab") as file:
            file.write(record.line())


def fill_in(path, editor):
    """`editor(reply, options)` gives a label, or None to skip the row. It sees what the drop-down offers."""
    book = openpyxl.load_workbook(path)
    sheet = book["replies"]
    for _, _, reply, label, _ in sheet.iter_rows(min_row=3):
        (drop_down,) = (own for own in sheet.data_validations.dataValidation if label.coordinate in own)
        name, cells = drop_down.formula1.split("!")
        label.value = editor(reply.value, [cell.value for cell in book[name][cells][0]][:-2])
    book.save(path)
    return path


def write_labels(folder, editor, size):
    return fill_in(valkompass.load(folder).review(size=size).written, editor)
