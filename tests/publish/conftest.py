from contextlib import closing

import pytest

from valkompass.charts.renderer import Renderer


@pytest.fixture(scope="module")
def renderer():
    with closing(Renderer()) as warm:
        yield warm
