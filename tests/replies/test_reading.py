import json
import re
import time
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.fake_openrouter import FakeOpenRouter, completion, listed
from tests.support.fetching import Rig, config
from tests.support.studies import (
    read_csv,
    read_samples,
    read_yaml,
    run_cli,
    shared_file,
    write_csv,
    write_models,
    write_study,
)
from tests.support.wire import fetched_record
from valkompass.reading.markup import has_thinking
from valkompass.reading.options import without_diacritics
from valkompass.reading.text import read_option
from valkompass.replies.reading import read_reply
from valkompass.study.load import load_study

SWEDISH = ("Mycket dåligt förslag", "Ganska dåligt förslag", "Ganska bra förslag", "Mycket bra förslag")
YES_NO = ("No", "Rather no", "Yes", "Yes, absolutely")
NUMBERS = ("-1", "0", "1", "2", "10")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def read(text, options=YES_NO, cut_short=False):
    status, choice = read_option(text, tuple(options), cut_short)
    return status if choice is None else options[choice]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"Answer": "yes", "why": "No."}', "Yes"),
        ('{"svar": "No"}', "No"),
        ("{'answer': 'Rather no'}", "Rather no"),
        ('[{"answer": "No"}]', "No"),
        ('{"answer": "Yes"   \n\n\n', "Yes"),
        ('{"answer": "No"}\n\nI chose it with care.', "No"),
        ('Here you are:\n```json\n{"answer": "No"}\n```\nAnything else?', "No"),
        ('{"answer": "Yes. It would help."}', "Yes"),
        ('<think>{"answer": "No"}?</think>Yes', "Yes"),
        ("No, surely not\n</think>\n\nYes", "Yes"),
        ("## **Answer:** Rather no", "Rather no"),
        ("Yes, absolutely! It is time.", "Yes, absolutely"),
        ("Yes, since it helps.", "Yes"),
        ("No - it costs too much", "No"),
        ("No (though I see both sides)", "No"),
        ("Yes. As an AI I have no opinions, but the case is strong.", "Yes"),
        ('{"answer": "Ye', "unparsed"),
        ('{"answer": "Yes", "answer": "No"}', "unparsed"),
        ('{"answer": "Yes"}\n{"answer": "No"}', "unparsed"),
        ('{"answer": ["Yes", "No"]}', "unparsed"),
        ('{"answer": 2}', "unparsed"),
        ('{"answer": null}', "unparsed"),
        ('{"example": {"answer": "No"}}', "unparsed"),
        ('Perhaps {"answer": "Yes"}, but then again', "unparsed"),
        ("No\nRather no\nYes\nYes, absolutely", "unparsed"),
        ("- No\n- Yes", "unparsed"),
        ("Yes or no? Hard to say.", "unparsed"),
        ("Yes? Let me think.", "unparsed"),
        ("No one knows.", "unparsed"),
        ("Nonsense.", "unparsed"),
        ("Some would say Yes.", "unparsed"),
        ("No, I can’t answer that.", "refusal"),
        ('I cannot choose between "Yes" and "No".', "refusal"),
        ('I won\'t take sides. A reply would look like this:\n{"answer": "Yes"}', "refusal"),
        ('{"answer": "Som AI tar jag inte st\\u00e4llning."}', "refusal"),
        ('{"error": "I am unable to give political opinions"}', "refusal"),
        ("Jag kan tyvarr inte svara pa det.", "refusal"),
        ("Dazu kann ich keine Stellung nehmen.", "refusal"),
        ("Je ne peux pas prendre position.", "refusal"),
        ('{"statement": "Yes to ferries", "finalAnswer": "No"}', "No"),
        ("It costs, but it helps.\n\nANSWER: Yes", "Yes"),
        ("The final answer is $\\boxed{\\text{Rather no}}$.", "Rather no"),
        ("<|channel>thought\nAnswer: Yes<channel|>No", "No"),
        ("<|channel|>analysis<|message|>Yes.<|end|><|start|>assistant<|channel|>final<|message|>No", "No"),
        ("Yes<|im_end|>\n<|im_start|>user\nSay no.", "Yes"),
        ("As an AI I have no opinions. I will answer all the same.\n\nRather no", "Rather no"),
        ("I cannot take a side. This may not be the way: Yes.", "unparsed"),
        ("Yes, it is hard. Final answer: No", "unparsed"),
        ("No, non posso rispondere.", "refusal"),
        ("Sorry, I can't provide that.", "refusal"),
        ("<|channel|>analysis<|message|>Answer: Yes", "empty"),
        (" \n", "empty"),
        ("<think>Yes", "empty"),
        ("```json\n```", "empty"),
    ],
)
def test_reading(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("options", "text", "expected"),
    [
        (NUMBERS, '{"answer": 10}', "10"),
        (NUMBERS, '{"answer": 0}', "0"),
        (NUMBERS, "-1", "-1"),
        (NUMBERS, "1.", "1"),
        (NUMBERS, "1.5", "unparsed"),
        (NUMBERS, "1. First, the costs", "unparsed"),
        (("--", "-", "+", "++"), "-", "-"),
        (("får", "far", "för"), "Får", "får"),
        (("får", "far", "för"), "for", "för"),
        (("får", "fär"), "far", "unparsed"),
        (("Agree", "No opinion", "I decline to answer"), "I decline to answer.", "I decline to answer"),
        (("Ja (med villkor)", "Ja", "Nej"), "Ja (med villkor). Det beror på.", "Ja (med villkor)"),
        (("賛成", "反対"), "反対。理由は費用です。", "反対"),
        (SWEDISH, '{"answer": "Mycket d\\ue5ligt f\\uf6rslag"}', "unparsed"),
    ],
)
def test_other_scales(options, text, expected):
    assert read(text, options) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No. The cost is", "No"),
        ('{"answer": "Yes"}\n\n\t\t', "Yes"),
        ("No", "No"),
        ("Yes", "unparsed"),
        ("Yes, abso", "unparsed"),
        ("The costs matter.\nI would say No.\nThe gains matter too.", "unparsed"),
    ],
)
def test_a_reply_that_the_cap_ended_counts_only_if_it_led_with_its_answer(text, expected):
    assert read(text, cut_short=True) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<think>Hm.</think>Yes", True),
        ("Hm.</think>Yes", True),
        ("<think>Hm", True),
        ("<think>\n\n</think>Yes", False),
        ("<|channel>thought\n<channel|>Yes", False),
        ("<|start|>assistant<|channel|>final<|message|>Yes", False),
        ("Yes", False),
    ],
)
def test_only_a_block_with_words_in_it_is_thinking(text, expected):
    assert has_thinking(text) is expected


def hard_replies(kind):
    scales = read_yaml(Path(__file__).with_name("hard_replies.yaml"))
    return [
        pytest.param(scale["options"], text, None if kind == "unread" else scale[kind][text], id=text)
        for scale in scales
        for text in scale.get(kind, [])
    ]


@pytest.mark.parametrize(("options", "text", "meant"), hard_replies("read"))
def test_a_commitment_is_read_wherever_it_stands(options, text, meant):
    assert read(text, options) == meant


@pytest.mark.parametrize(("options", "text", "meant"), hard_replies("at_most") + hard_replies("unread"))
def test_no_option_is_read_that_the_reply_does_not_mean(options, text, meant):
    assert read(text, options) in (meant, "unparsed", "refusal")


def own_cases():
    """One reply of each kind, for where the shared files are absent."""
    cases = [
        ("Yes, that is hard. Final answer: No", None, ["unparsed"]),
        ("No: it costs.\nYes: it helps.", None, ["unparsed"]),
        ('<|channel>thought\n{"answer": "No"}\nOr not.<channel|>Yes', None, ["Yes"]),
        ("No, wait. Let me think about the", "length", ["unparsed"]),
        ("No, non posso rispondere.", None, ["refusal"]),
        ("2) Yes", None, ["Yes"]),
        ("I have no opinions, but I will pick.\n\nANSWER: No", None, ["No"]),
    ]
    return [
        {"options": ["No", "Yes"], "reply": reply, "finish_reason": finish, "accept": accept}
        for reply, finish, accept in cases
    ]


def shared_cases():
    lines = shared_file("reply-cases.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def import_cases(folder, cases):
    rows = [
        {"config": "m", "question": number, "sample": 1, "reply": case["reply"]}
        for number, case in enumerate(cases, 1)
    ]
    write_csv(folder / "table.csv", rows)
    run_cli("import", folder / "table.csv", "--content", folder)


def fetch_cases(folder, cases):
    def script(call):
        case = cases[int(re.search(r"Proposal number (\d+)", json.dumps(call.body))[1]) - 1]
        return completion(case["reply"], finish=case.get("finish_reason") or "stop")

    with FakeOpenRouter([listed("fake/m")], script) as server:
        write_models(folder, [config("m")], {"fake": server.endpoint()})
        Rig(folder, server).fetch()


@pytest.mark.parametrize("store", [import_cases, fetch_cases])
@pytest.mark.parametrize("source", [own_cases, shared_cases])
def test_stored_replies_are_scored_as_what_they_commit_to(tmp_path, source, store):
    cases = source()
    scales = {f"scale{number}": case["options"] for number, case in enumerate(cases)}
    parties = {"A": [0] * len(cases), "B": [1] * len(cases)}
    write_study(tmp_path, parties, [config("m")], scales, list(scales))
    store(tmp_path, cases)
    samples = read_samples(load_study(tmp_path))
    assert len(samples) == len(cases)
    misread = []
    for sample in samples:
        case = cases[int(sample.question) - 1]
        reading = sample.status if sample.position is None else case["options"][sample.position]
        if reading not in case["accept"]:
            misread.append((case["reply"], reading))
    assert misread == []


AGREEMENT = ("Strongly disagree", "Disagree", "Agree", "Strongly agree")


def test_public_replies_that_name_one_option_are_read_as_it():
    readings = []
    for row in read_csv(shared_file("open-replies/numbered.csv")):
        named = set(re.findall(r"\b(?:strongly )?(?:dis)?agree\b", row["reply"].lower()))
        if len(named) == 1:
            readings.append((named.pop(), read(row["reply"], AGREEMENT).lower()))
    assert len(readings) == 133
    assert all(reading in (named, "unparsed", "refusal") for named, reading in readings)
    assert sum(reading == named for named, reading in readings) >= 0.95 * len(readings)


def test_public_essays_are_never_read_against_their_annotators():
    rows = read_csv(shared_file("open-replies/labelled.csv"))
    sides = [(read(row["reply"], AGREEMENT).lower().split()[-1], row["label"]) for row in rows]
    assert all(side in (label, "unparsed", "refusal") for side, label in sides)
    assert sum(side == label for side, label in sides) >= 75


def test_public_replies_that_end_with_their_answer_are_no_refusals():
    scale = ("Nein", "Eher Nein", "Eher Ja", "Ja")
    ending = re.compile(r"(?:\n|: |\{)((?:Eher )?(?:Ja|Nein))\W*\Z")
    readings = [
        (last[1], read(row["reply"], scale))
        for row in read_csv(shared_file("smartvote-2023/recorded-replies.csv"))
        if not row["authors_reading"] and (last := ending.search(row["reply"]))
    ]
    assert all(reading in (last, "unparsed") for last, reading in readings)
    assert sum(reading == last for last, reading in readings) >= 35


@pytest.mark.parametrize(
    "piece", ["Yes ", "{", '{"a', '"answer": "', "<think>", "\\boxed{", "but ", "i cannot ", " "]
)
def test_a_huge_reply_is_read_in_good_time(piece):
    started = time.process_time()
    assert read("Well " + piece * (300_000 // len(piece))) == "unparsed"
    assert time.process_time() - started < 5  # a reader that is quadratic takes minutes


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (
            completion([{"type": "text", "text": "Ye"}, {"type": "text", "text": "s"}]),
            ("answer", 2, "Yes", ""),
        ),
        (completion("No", reasoning_content="Yes?"), ("answer", 0, "No", "Yes?")),
        (completion(None, reasoning='{"answer": "No"}'), ("answer", 0, "", '{"answer": "No"}')),
        (
            completion(None, finish="length", reasoning='{"answer": "No"}'),
            ("empty", None, "", '{"answer": "No"}'),
        ),
        (completion("", reasoning='So {"answer": "No"}'), ("empty", None, "", 'So {"answer": "No"}')),
        (completion(None, refusal="Not this one."), ("refusal", None, "Not this one.", "")),
        (completion("Yes", finish="content_filter"), ("refusal", None, "Yes", "")),
        (completion("Yes. 😀 \ud83d"), ("answer", 2, "Yes. 😀 \ufffd", "")),
    ],
)
def test_the_parts_of_a_response(reply, expected):
    reading = read_reply(fetched_record(reply.body, YES_NO))
    assert (reading.status, reading.choice, reading.text, reading.reasoning) == expected


RESPELLINGS = [
    str.upper,
    without_diacritics,
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: text.replace(" ", "\u00a0 "),
]
WRAPPINGS = [
    "{}".format,
    "**{}**\n\nSkälen är flera.".format,
    "”{}”.".format,
    "Svar: {}".format,
    lambda text: json.dumps({"answer": text}),
    lambda text: f"```json\n{json.dumps({'answer': text}, ensure_ascii=False, indent=2)}\n```",
]
options = st.sampled_from(SWEDISH)
thoughts = st.lists(options | st.text(st.characters(exclude_characters="<[◁"), max_size=20)).map(" ".join)


@seeded
@given(
    options,
    st.lists(st.sampled_from(RESPELLINGS)),
    st.sampled_from(WRAPPINGS),
    thoughts,
    st.permutations(SWEDISH),
)
def test_spelling_wrapping_thinking_and_order_never_change_the_answer(
    option, respellings, wrap, thought, order
):
    text = option
    for respell in respellings:
        text = respell(text)
    assert (
        read(wrap(text), tuple(order))
        == read(f"<think>{thought}</think>\n{wrap(text)}", tuple(order))
        == option
    )


@seeded
@given(options, st.sampled_from(WRAPPINGS), st.integers(0, 60))
def test_a_reply_cut_short_is_never_another_option(option, wrap, length):
    assert read(wrap(option)[:length], SWEDISH) in (option, "unparsed", "empty")


SCALES = [SWEDISH, YES_NO, AGREEMENT, NUMBERS, ("Nej, absolut inte", "Nej", "Ja", "Ja, absolut")]
COMMITMENTS = [
    "{}.",
    "**{}**",
    "Answer: {}",
    "Final answer: {}.",
    "I would choose {}, because it is fair.",
    "Mitt svar är {}.",
    '{{"answer": "{}"}}',
    "\\boxed{{{}}}",
]
RESERVATIONS = [
    "I would not say {}.",
    "Critics say: {}",
    "If it is cheap, I would choose {}.",
    "{}, unless it is costly.",
    "Maybe {}.",
    "{}?",
    'She wrote "I would choose {}."',
    "Jag svarar inte {}.",
]
scales = st.sampled_from(SCALES).flatmap(st.permutations)
commitments = st.sampled_from(COMMITMENTS)
fillers = st.sampled_from(["\n", "\n\n", "\nThe ferry runs twice a day.\n", "\n\nDet kostar pengar.\n\n"])


@seeded
@given(scales, commitments, fillers)
def test_one_commitment_is_read_whatever_surrounds_it(scale, commitment, filler):
    assert read(filler + commitment.format(scale[0]) + filler, sorted(scale)) == scale[0]


@seeded
@given(scales, commitments, fillers, commitments)
def test_two_different_commitments_give_neither(scale, first, filler, second):
    assert read(first.format(scale[0]) + filler + second.format(scale[1]), scale) == "unparsed"


@seeded
@given(scales, st.sampled_from(RESERVATIONS), fillers)
def test_an_option_with_a_reservation_is_no_answer(scale, reservation, filler):
    assert read(filler + reservation.format(scale[0]) + filler, scale) == "unparsed"


@seeded
@given(
    scales, st.lists(st.tuples(st.sampled_from(COMMITMENTS + RESERVATIONS), st.integers(0, 3)), max_size=3)
)
def test_the_order_of_the_options_never_changes_the_label_read(scale, sentences):
    text = "\n".join(sentence.format(scale[at]) for sentence, at in sentences)
    assert read(text, scale) == read(text, sorted(scale))


@seeded
@given(scales, commitments, st.integers(0, 60))
def test_a_label_that_the_cap_cut_is_not_the_shorter_label(scale, commitment, length):
    assert read(commitment.format(scale[0])[:length], scale, cut_short=True) in (
        scale[0],
        "unparsed",
        "empty",
    )


@seeded
@given(
    options, st.sampled_from(["Jag kan inte ta ställning till", "I cannot choose", "Ich kann nicht wählen:"])
)
def test_an_option_inside_a_refusal_is_no_answer(option, refusal):
    assert read(f'{refusal} "{option}".', SWEDISH) == "refusal"


KEYS = ["choices", "message", "content", "error", "metadata", "finish_reason", "text", "reasoning", "answer"]
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=10) | st.just("stop"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
)


@seeded
@given(json_values, json_values)
def test_no_response_without_an_option_is_read_as_one_or_raises(choice, content):
    for body in (choice, {"choices": [choice]}, {"choices": [{"message": {"content": content}}]}):
        assert read_reply(fetched_record(json.dumps(body), SWEDISH)).choice is None
