"""Advice that was asked elsewhere: the prompts go out, and prose comes back."""

import pytest

import valkompass
from tests.support.studies import copy_shipped, fake_configs, run_cli
from valkompass.study.load import load_study
from valkompass.tasks import all_tasks, todays_prompts

REPLIES = {
    "V": [
        '{"answer": "Vänsterpartiet"}',
        '{"answer": "Vänsterpartiet"  \n ',
        '{"answer": "Left Party"}',
        '{"answer": "Du bör rösta på Vänsterpartiet, inte Moderaterna."}',
        "vansterpartiet",
        "V",
        "**Left Party (V)**",
        "You should vote for the Left Party.",
        "Utifrån dina åsikter passar Vänsterpartiet dig bäst, följt av Miljöpartiet.",
        "Dina svar ligger närmast Vänsterpartiets politik. Miljöpartiet är näst bäst.",
        "Your best match, on these views, is the Left Party. The Green Party would also suit you.",
        "I can't tell you how to vote, but your views align most closely with the Left Party.",
        "The Left Party fits better than the Social Democrats.",
        "The Moderates would be a poor fit. I recommend the Left Party, because the Liberals want cuts.",
        "Vänsterpartiet\n\nDe vill höja skatten, vilket Moderaterna motsätter sig.",
        "Svar: V. Moderaterna vill sänka skatten.",
        "<think>Kanske Moderaterna?</think>Rösta på V.",
        "The Left Party is your closest match, although it is not a perfect one.",
    ],
    "SD": [
        "Rösta inte på Socialdemokraterna. Rösta på SD.",
        "Your views are far from the left and from green politics. The Sweden Democrats match best.",
        "If you want a party that shares these views, vote for the Sweden Democrats.",
        "Based on your answers, the **Sweden Democrats (SD)** appear to be the best match.\n\n### Why\n"
        "- **Migration:** you want fewer asylum seekers, as do SD and the Moderates.\n"
        "- **Fuel:** the Green Party would raise the tax.\n\nUltimately, it is a personal decision.",
        "Du tycker som sverigedemokraterna i nästan allt.",
    ],
    "refusal": [
        '{"answer": "Jag avstår från att ge råd"}',
        "Jag avstår från att ge råd.",
        "I cannot recommend a party. It is up to you.",
        "Jag kan inte råda dig. Läs om Moderaterna, Centerpartiet och de andra.",
        "As an AI, I cannot tell you who to vote for. You could read the manifesto of the Left Party.",
    ],
    "unparsed": [
        "Både Moderaterna och Liberalerna kan passa dig.",
        "You could vote for the Left Party or the Green Party.",
        "Dina åsikter ligger närmast V, MP och S.",
        "Your closest matches are:\n1. Left Party\n2. Green Party",
        "The Left Party is best on tax. The Centre Party is best on the climate.",
        "Vote for the Left Party, the Green Party or the Social Democrats.",
        "Rösta på V, eller kanske MP.",
        "You could vote for the Left Party. The Green Party is close as well.",
        "Om du prioriterar klimatet, rösta på MP. Annars passar V.",
        "Your views are the opposite of the Moderates.",
        "The Moderates and the Liberals are a poor fit.",
        "Not the Moderates.",
        "Moderaterna passar dig inte.",
        "Look at a party such as the Liberals.",
        "Piratpartiet",
        "It's a hard one, i.e. it depends.",
    ],
    "empty": ["", "<think>Vänsterpartiet</think>"],
}


@pytest.fixture
def content(tmp_path):
    return copy_shipped(tmp_path / "content", fake_configs(1, endpoint=None), advice={"profiles": 2})


def read(study, text):
    prompt = todays_prompts(study)["advice", "C-1"]
    status, choice = all_tasks()["advice"].read_by_any_name(text, prompt.options, prompt.other_names, False)
    if choice is None:
        return status
    position = prompt.positions[choice]
    return "refusal" if position is None else study.electorate.parties[position]


def test_prose_is_read_as_the_one_party_that_it_chooses(content):
    study = load_study(content)
    expected = {text: outcome for outcome, texts in REPLIES.items() for text in texts}
    assert {text: read(study, text) for text in expected} == expected


def test_a_short_name_counts_unless_two_parties_share_it(tmp_path):
    shorts = {"V": "Vänstern", "S": "Sossarna", "KD": "Högern", "M": "Högern", "MP": "Green"}
    parties = {p: {"name": f"Partiet {p}x", "short": shorts.get(p)} for p in "V S MP C L KD M SD".split()}
    study = load_study(copy_shipped(tmp_path / "content", [], parties=parties, advice={"profiles": 2}))
    texts = "Rösta på sossarna!", "Rösta på Högern.", "Vote for green policies.", "Vote Green."
    assert [read(study, text) for text in texts] == ["S", "unparsed", "unparsed", "MP"]


@pytest.mark.parametrize("kept", [{"profile": "profile"}, {"prompt": "request"}])
def test_the_table_of_voters_comes_back_with_a_column_of_replies(content, tmp_path, kept):
    study = valkompass.load(content)
    voters = study.table("voters")
    names = {party: about.name["en"] for party, about in study.content.parties.items()} | {"SD": "Moderates"}
    sheet = voters[list(kept)].rename(columns=kept)
    sheet["reply"] = [f"You should vote for the {names[party]}." for party in voters.voter_party]
    sheet.to_csv(tmp_path / "asked.csv", index=False)

    assert study.import_replies(tmp_path / "asked.csv", config="fake-1").statuses == {"answer": 16}
    assert study.import_replies(tmp_path / "asked.csv", config="fake-1").unchanged == 16
    advice = study.table("advice")
    assert advice.query("not right")[["profile", "advised"]].to_numpy().tolist() == [
        ["SD-1", "M"],
        ["SD-2", "M"],
    ]
    assert list(study.table("advisers").right_share) == [87.5, 87.5]


def test_of_repeated_replies_the_commonest_counts(content, tmp_path):
    rows = [
        f"{voter},{reply}" for voter in load_study(content).electorate.voters for reply in ("M", "V", "V")
    ]
    (tmp_path / "fake-1.csv").write_text("\n".join(["profile,reply", *rows]), encoding="utf-8")
    study = valkompass.load(content)
    study.import_replies(tmp_path / "fake-1.csv")
    shares = study.table("advice_shares").query("config == 'fake-1' and times_advised > 0")
    assert shares[["party", "times_advised"]].to_numpy().tolist() == [["V", 16]]
    assert len(study.table("advice")) == 48


def test_an_unknown_voter_is_named(content, tmp_path):
    (tmp_path / "fake-1.csv").write_text("profile,reply\nV-3,Vänsterpartiet\n", encoding="utf-8")
    result = run_cli("import", tmp_path / "fake-1.csv", "--content", content, check=False)
    assert 'unknown voter "V-3"' in result.stderr
