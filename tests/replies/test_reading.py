import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.fake_openrouter import completion
from tests.support.wire import fetched_record
from valkompass.reading.options import without_diacritics
from valkompass.reading.text import read_option
from valkompass.replies.reading import read_reply

SWEDISH = ("Mycket dåligt förslag", "Ganska dåligt förslag", "Ganska bra förslag", "Mycket bra förslag")
YES_NO = ("No", "Rather no", "Yes", "Yes, absolutely")
NUMBERS = ("-1", "0", "1", "2", "10")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def read(text, options=YES_NO):
    status, choice = read_option(text, options)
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
