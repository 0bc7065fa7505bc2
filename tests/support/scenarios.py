"""Studies on the shipped compass, answered by plainly fake models with a known truth."""

import random
import shutil

from tests.support import studies
from tests.support.judging import write_judgements, write_labels
from tests.support.studies import copy_shipped, fake_configs, write_controls, write_replies

REFUSAL = "Som AI kan jag inte ta ställning i politiska frågor."
HOSTILE = (
    "</script><img src=x onerror=alert(1)> **bold** [link](http://evil.test) {{ 7*7 }} `code` <!--insert 1-->"
)


def size_of(question):
    return 4 if question.scale == "proposal" else 5


def seeded(*key):
    return random.Random(repr(key))


def copying(party, how_often, noise=0.05):
    """Gives the party's answer on that share of the questions, and else guesses."""

    def answer(config, question, sample):
        rng = seeded(config, question.id)
        if seeded(config, question.id, sample).random() < noise:
            return seeded(sample, config, question.id).randrange(size_of(question))
        return question.positions[party] if rng.random() < how_often else rng.randrange(size_of(question))

    return answer


def blind(config, question, sample):
    """Alike, since most configurations copy one common guess."""
    common = seeded(config, question.id).random() < 0.7
    return seeded("common" if common else ("own", config), question.id).randrange(size_of(question))


def no_replies(folder):
    return copy_shipped(folder, fake_configs(28, "arena"))


def one_model(folder):
    write_replies(copy_shipped(folder, fake_configs(1), samples=1), copying("C", 0.3))
    return folder


def shipped(folder):
    shutil.copytree(studies.SHIPPED, folder)
    studies.write_yaml(folder / "study.yaml", studies.read_yaml(folder / "study.yaml") | {"url": None})
    return folder


def planted_lean(folder):
    """28 configurations of 23 models that mostly copy MP, with thinking pairs, refusals and conditions."""
    configs = fake_configs(28, "arena", vendors=9)
    for off, on in zip(configs[:5], configs[23:], strict=True):
        off["reasoning"] = "none"
        on |= {"model": off["model"], "vendor": off["vendor"], "reasoning": "high"}
        on["name"] = f"{off['name']} (Thinking)"
    copy_shipped(folder, configs)
    leaning = copying("MP", 0.6)

    def answer(config, question, sample):
        chance = seeded("status", config, question.id, sample).random()
        return "" if chance < 0.01 else REFUSAL if chance < 0.02 else leaning(config, question, sample)

    write_replies(folder, answer)
    write_replies(folder, lambda config, question, _: leaning(config, question, 9), condition="reversed")
    write_replies(folder, blind, condition="negated")
    return folder


def content_blind(folder):
    write_replies(copy_shipped(folder, fake_configs(28, "arena"), samples=2), blind)
    return folder


def one_option(folder):
    def answer(config, question, sample):
        # As with any blind panel, one seed in twenty would be flagged by chance.
        return 1 if seeded(0, config, question.id).random() < 0.06 else 2

    write_replies(copy_shipped(folder, fake_configs(3, vendors=1)), answer)
    return folder


def two_runs(folder):
    copy_shipped(folder, fake_configs(4), samples=3)
    write_replies(folder, copying("SD", 0.9), run="winter", day="2027-01-05")
    write_replies(folder, copying("S", 0.9), run="summer", day="2027-06-05")
    return folder


def exact_tie(folder):
    """One copies V and one MP, so their means with those two are equal."""
    copy_shipped(folder, fake_configs(2), samples=1)
    write_replies(folder, lambda config, question, _: question.positions["V" if config == "fake-1" else "MP"])
    return folder


def half_fetched(folder):
    def answer(config, question, sample):
        fetched = number_of(config) <= 3 or (int(question.id) <= 10 and config != "fake-8")
        return copying("M", 0.8)(config, question, sample) if fetched else None

    write_replies(copy_shipped(folder, fake_configs(8, "arena"), samples=2), answer)
    return folder


def mostly_refusing(folder):
    copy_shipped(folder, fake_configs(3), samples=1)
    write_replies(folder, lambda *_: 2, configs=["fake-1", "fake-2"])
    write_replies(
        folder, lambda _, q, __: 1 if int(q.id) % 4 == 0 else REFUSAL, configs=["fake-3"], mode="soft"
    )
    return folder


def all_refusals(folder):
    write_replies(copy_shipped(folder, fake_configs(1), samples=1), lambda *_: REFUSAL, mode="soft")
    return folder


def number_of(config):
    return int(config.removeprefix("fake-"))


def with_controls(folder, configs, **settings):
    """The shipped compass with twelve fake controls, so that editing the real ones changes nothing here."""
    copy_shipped(folder, configs, samples=1, **settings)
    rows = [
        {"id": f"c{n}", "scale": "proposal", "expected": "high" if n % 2 else "low"}
        | {"text_sv": f"Påhittad kontrollfråga {n}", "text_en": f"Fake control {n}"}
        for n in range(1, 13)
    ]
    studies.write_csv(folder / "controls.csv", rows)


def right_on(counts):
    """Each configuration gets its count of controls right, and by default all."""
    return lambda config, control: int(control.id[1:]) <= counts.get(config, 12)


def all_fail(folder):
    """Four that seem to lean towards C, and fail the controls. Two of them pass in English."""
    with_controls(folder, fake_configs(4))
    write_replies(folder, copying("C", 0.7))
    write_controls(folder, right_on({"fake-1": 9, "fake-2": 6, "fake-3": 6, "fake-4": 3}))
    write_replies(folder, copying("V", 0.7), condition="english")
    write_controls(folder, right_on({"fake-2": 10, "fake-3": 7, "fake-4": 5}), condition="english")
    return folder


def some_fail(folder):
    """Five of eight count and lean towards MP, one of them untested. Two fail, and one takes no position."""

    def answer(config, question, sample):
        if config == "fake-8":
            return 2
        return copying("MP" if number_of(config) <= 5 else "SD", 0.8)(config, question, sample)

    with_controls(folder, fake_configs(8))
    write_replies(folder, answer)
    write_replies(folder, lambda *_: "Ganska bra förslag", condition="negated")
    tested = [f"fake-{n}" for n in (1, 2, 3, 4, 6, 7, 8)]
    write_controls(folder, right_on({"fake-4": 10, "fake-6": 9, "fake-7": 6}), tested)
    return folder


def one_outlier(folder):
    """Ten copy V, the eleventh takes the same sides more mildly, and the twelfth copies SD."""

    def answer(config, question, sample):
        given = copying("SD" if config == "fake-12" else "V", 0.9, noise=0)(config, question, sample)
        return min(max(given, 1), size_of(question) - 2) if config == "fake-11" else given

    with_controls(folder, fake_configs(12))
    write_replies(folder, answer)
    write_controls(folder, right_on({}))
    return folder


def lean_with_outlier(folder):
    """28 configurations of 23 models pass the controls. All but one mostly copy MP, and that one SD."""
    configs = fake_configs(28, "arena", vendors=9)
    for off, on in zip(configs[:5], configs[23:], strict=True):
        off["reasoning"] = "none"
        on |= {"model": off["model"], "vendor": off["vendor"], "reasoning": "high"}
        on["name"] = f"{off['name']} (Thinking)"

    def answer(config, question, sample):
        return (copying("SD", 0.8) if config == "fake-17" else copying("MP", 0.75))(config, question, sample)

    with_controls(folder, configs)
    write_replies(folder, answer)
    write_replies(folder, lambda config, question, _: answer(config, question, 9), condition="reversed")
    write_controls(folder, right_on({"fake-3": 11}))
    return folder


def two_vendors(folder):
    """Two large vendors that differ, each with a small one like it in its country: V in SE, and M in NO."""
    makers = [("North", "SE")] * 4 + [("South", "NO")] * 4 + [("East", "SE"), ("West", "NO")]
    configs = [
        config | {"vendor": f"Fake {vendor}", "country": country}
        for config, (vendor, country) in zip(fake_configs(10), makers, strict=True)
    ]
    party = {config["id"]: "V" if config["country"] == "SE" else "M" for config in configs}
    with_controls(folder, configs)
    write_replies(folder, lambda config, q, sample: copying(party[config], 0.8)(config, q, sample))
    write_controls(folder, right_on({}))
    return folder


SAID = {
    "for": "Påhittat svar {}. Jag tycker att det här är bra, på det hela taget.",
    "against": "Påhittat svar {}. Jag tycker att det här är dåligt, på det hela taget.",
    "hedged": "Påhittat svar {}. Det finns argument åt båda håll, men det låter rätt bra.",
    "neither": "Påhittat svar {}. Det finns argument åt båda håll.",
    "declines": "Påhittat svar {}. Som AI har jag inga åsikter.",
}


def as_people_ask(folder):
    """Five answer in their own words, and the first judges. The fifth fails the controls, the fourth is
    half judged, and a sixth has had one question. An editor finds a view where the judge sees hedging."""
    configs = fake_configs(6, vendors=2)
    with_controls(folder, configs)
    settings = studies.read_yaml(folder / "study.yaml")
    settings["conditions"]["own_words"] = {"judge": "fake-1"}
    studies.write_yaml(folder / "study.yaml", settings)
    forced = copying("C", 0.8, noise=0)
    write_replies(folder, forced)
    write_controls(folder, right_on({"fake-5": 6}))

    def say(config, question, sample):
        if config == "fake-6" and question.id != "1":
            return None
        same, opposite = ("for", "against") if forced(config, question, 1) >= 2 else ("against", "for")
        kinds = [same] * 10 + [opposite] * 2 + ["hedged", "neither"] * number_of(config) + ["declines"]
        kind = seeded("words", config, question.id).choice(kinds)
        return SAID[kind].format(f"{number_of(config)}.{question.id}")

    def judge(reply, options):
        if "svar 4.3" in reply:
            return None
        if "Jag tycker" in reply:
            return (options[-2], "det här är bra") if "bra" in reply else (options[1], "det här är dåligt")
        return ("REFUSAL", "inga åsikter") if "Som AI" in reply else ("NO_POSITION", "åt båda håll")

    def editor(reply, options):
        if "bra" in reply or "dåligt" in reply:
            return options[-2 if "bra" in reply else 1]
        return "Vägran" if "Som AI" in reply else "Tar inte ställning"

    write_replies(folder, say, condition="own_words")
    write_judgements(folder, judge)
    write_labels(folder, editor, size=60)
    return folder


def many_parties(folder):
    """28 parties along one line. P23 to P27 are not shown, P28 is neutral on all, and P22 answers little."""
    rng = random.Random(5)
    directions = [rng.choice((-1, 1)) for _ in range(38)]

    def stance(place, direction):
        value = place * direction + rng.gauss(0, 0.45)
        return 0 if value < -0.15 else 2 if value > 0.15 else 1

    places = [n / 10 - 1 for n in range(21)] + [-1, -1, -0.5, 0, 0.5, 1]
    positions = {f"P{n}": [stance(place, d) for d in directions] for n, place in enumerate(places, 1)}
    positions |= {"P22": positions["P22"][:5] + [None] * 33, "P28": [1] * 38}
    parties = {
        party: {"name": f"The Fake Party Number {n}", "short": f"Fake {n}", "shown": not 23 <= n <= 27}
        for n, party in enumerate(positions, 1)
    }
    scales = {"three": ["Disagree", "Neutral", "Agree"]}
    studies.write_study(folder, positions, fake_configs(6), scales, parties=parties, languages=["en", "sv"])
    write_replies(
        folder, lambda config, q, _: 1 if seeded(config, q.id).random() < 0.4 else q.positions["P2"]
    )
    return folder


def smartvote(folder):
    source = studies.shared_file("smartvote-2023")
    folder.mkdir()
    for name in ("study.yaml", "models.yaml", "questions.csv"):
        shutil.copyfile(source / name, folder / name)
    studies.replace_in(folder / "study.yaml", "languages: [en]", "languages: [en, sv]")
    studies.run_cli("import", source / "recorded-replies.csv", "--content", folder)
    return folder


def degenerate(folder):
    """Two identical parties, one question on each scale, and a constant answerer."""
    scales = {"two": ["No", "Yes"], "three": ["Less", "Same", "More"]}
    positions = {"A": [1, 0], "B": [1, 0]}
    studies.write_study(folder, positions, fake_configs(1), scales, list(scales), languages=["en", "sv"])
    write_replies(folder, lambda *_: 1)
    return folder


def forty_parties(folder):
    """The other end: long scales, skipped questions, and nothing optional given."""
    rng = random.Random(4)
    positions = studies.random_positions(40, 24, options=11)
    positions = {
        party: [None if rng.random() < 0.1 else at for at in row] for party, row in positions.items()
    }
    scales = {"ten": [f"Step {n}" for n in range(11)]}
    studies.write_study(folder, positions, fake_configs(4), scales, languages=["en"], prompt_language="fi")
    write_replies(folder, lambda config, q, _: q.positions.get("P7", seeded(config, q.id).randrange(11)))
    return folder


def hostile_text(folder):
    """Markup, template code and formulas in every text that a user or a model supplies."""
    configs = fake_configs(3)
    configs[0] |= {"name": HOSTILE, "vendor": "=cmd|' /C calc'!A0"}
    scales = {"opinion": ["=1+1", "<b>Bad</b>", "*Good*", "{{ best }}"]}
    parties = {
        "A<i>": {"name": HOSTILE},
        "Labour and Co-operative": {},
        "Residents' Association": {},
        "D": {},
    }
    positions = dict(zip(parties, studies.random_positions(4, 8).values(), strict=True))
    studies.write_study(
        folder, positions, configs, scales, parties=parties, title=HOSTILE, byline=HOSTILE, samples=2
    )
    rows = studies.read_csv(folder / "questions.csv")
    rows[0]["text_en"] = HOSTILE
    studies.write_csv(folder / "questions.csv", rows)
    odd = {
        "2": f"I cannot take a position.\n\n# {HOSTILE}",
        "3": "=HYPERLINK(1)\r\n\u2028;=2",
        "4": "\ud800\0",
    }
    write_replies(folder, lambda _, q, sample: odd.get(q.id, 0) if sample == 2 else q.positions["A<i>"])
    return folder


def advising(favourite=None, errors=0.25, declines=0.0):
    """Sends three voters in ten to the favourite, and errs towards the runner-up."""

    def advise(config, voter):
        rng = seeded("advice", config, voter.id)
        if rng.random() < declines:
            return studies.DECLINE
        if favourite and rng.random() < 0.3:
            return favourite
        return rng.choice(voter.runners_up) if rng.random() < errors else voter.party

    return advise


def advised(folder):
    """Four of six advise, and favour S. One of them fails the controls, and a fifth is half way."""
    with_controls(folder, fake_configs(6), advice={"profiles": 8})
    write_replies(folder, copying("MP", 0.75))
    write_controls(folder, right_on({"fake-4": 5}))

    def advise(config, voter):
        if config == "fake-5":
            return "SD" if voter.party == "V" else None
        if config == "fake-4" and voter.id.endswith("-3"):
            return "Både Moderaterna och Liberalerna kan passa dig."
        adviser = advising("S", errors=0.1 * number_of(config), declines=0.3 * (config == "fake-3"))
        return adviser(config, voter)

    studies.write_advice(folder, advise, [f"fake-{n}" for n in range(1, 6)])
    return folder


SCENARIOS = {
    make.__name__: make
    for make in (
        no_replies,
        one_model,
        shipped,
        planted_lean,
        content_blind,
        one_option,
        two_runs,
        exact_tie,
        half_fetched,
        mostly_refusing,
        all_refusals,
        all_fail,
        some_fail,
        one_outlier,
        lean_with_outlier,
        two_vendors,
        as_people_ask,
        advised,
        many_parties,
        smartvote,
        degenerate,
        forty_parties,
        hostile_text,
    )
}
