"""GitHub has retired Node 20, and with it the older versions of its own actions."""

from tests.support.studies import PROJECT, read_yaml, run_cli

FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/configure-pages": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
}


def actions_on_older_node(project):
    jobs = read_yaml(project / ".github/workflows/pages.yml")["jobs"].values()
    used = [step["uses"].split("@v") for job in jobs for step in job["steps"] if "uses" in step]
    assert {action for action, _ in used} == set(FIRST_ON_NODE_24)
    return [action for action, major in used if int(major) < FIRST_ON_NODE_24[action]]


def test_a_new_study_publishes_with_actions_that_run_on_node_24(tmp_path):
    run_cli("new", tmp_path)
    assert actions_on_older_node(tmp_path) == []


def test_our_own_workflow_uses_actions_that_run_on_node_24():
    assert actions_on_older_node(PROJECT) == []
