import pytest

from tests.support.judging import open_study, write_judgements


@pytest.fixture
def content(tmp_path):
    """Twelve questions, and two models that back them all. The judge finds "Good" in all that they say."""
    folder = open_study(tmp_path / "content", lambda config, q, _: f"Reply {q.id} of {config[-1]}.")
    write_judgements(folder, lambda *_: ("Good", "Reply"))
    return folder
