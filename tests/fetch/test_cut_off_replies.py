from tests.support.fake_openrouter import completion
from tests.support.fetching import config
from tests.support.studies import read_csv, replace_in, run_cli


def test_raising_the_token_cap_asks_just_the_cut_off_replies_again_into_the_same_run(make_rig):
    def script(call):
        cap = call.body["max_tokens"]
        if call.model == "fake/thinker" and call.question[-1] in "12" and cap < 900:
            return completion(None, finish="length", tokens=cap, reasoning="Let me see")
        return None

    rig = make_rig(["quick", config("thinker", max_tokens=500)], 3, script)
    assert rig.fetch()["stored"] == 6
    assert "thinker: 2 replies reached the cap of 500 tokens" in rig.run("status").stdout
    assert rig.fetch()["calls"] == 0

    replace_in(rig.folder / "models.yaml", "max_tokens: 500", "max_tokens: 1000")
    assert rig.status()["all"]["missing"] == 2
    assert (rig.fetch()["stored"], rig.fetch()["calls"], len(rig.server.calls)) == (2, 0, 8)
    run_cli("stats", cwd=rig.folder.parent)
    rows = [
        row for row in read_csv(rig.folder.parent / "site/data/replies.csv") if row["config"] == "thinker"
    ]
    assert sorted((row["run"], row["question"], row["standing"], row["status"]) for row in rows) == [
        ("first", "1", "counted", "answer"),
        ("first", "1", "replaced", "empty"),
        ("first", "2", "counted", "answer"),
        ("first", "2", "replaced", "empty"),
        ("first", "3", "counted", "answer"),
    ]
