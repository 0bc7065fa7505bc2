"""Many models or parties in one place: each can be reached, and no chart invents a pattern among them."""

import numpy as np
import pandas as pd
import pytest

from tests.support.browser import DESKTOP, LAYOUT_FAULTS, PHONE, served, visiting
from tests.support.drawings import Drawing
from tests.support.scenarios import copying, right_on, with_controls
from tests.support.studies import (
    fake_configs,
    random_positions,
    report_of,
    run_cli,
    write_controls,
    write_replies,
    write_study,
)

# The marks that do not answer when the pointer is on their middle.
UNREACHED = """(chart) => [...chart.querySelectorAll("[data-cell]")].filter((mark) => {
  const { x, y, width, height } = mark.getBoundingClientRect();
  if (!width) return false;
  chart.dispatchEvent(new PointerEvent("pointermove", { clientX: x + width / 2, clientY: y + height / 2 }));
  return !mark.classList.contains("lit");
}).map((mark) => mark.dataset.cell)"""
RIGHT = {f"fake-{n}": (12, 10, 6, 6, 6, 9, 3)[n % 7] for n in range(1, 29)}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """28 models that all copy MP on most questions, and guess on the rest. Most fail the controls."""
    folder = tmp_path_factory.mktemp("crowd")
    content = folder / "content"
    with_controls(content, fake_configs(28))
    write_replies(content, copying("MP", 0.6))
    write_controls(content, right_on(RIGHT))
    figures = ['{{ figure("party_map") }}', '{{ figure("extremes") }}', '{{ section("controls") }}']
    for path in content.glob("article/*/*.md"):
        path.write_text("\n\n".join(figures) if path.match("en/index.md") else "Nothing more.")
    run_cli("build", cwd=folder)
    return folder / "site"


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_every_mark_answers_to_the_pointer(site, browser, width):
    with served(site) as root, visiting(browser, root, width) as page:
        page.goto(f"{root}en/index.html")
        assert [chart.evaluate(UNREACHED) for chart in page.locator(".chart").all()] == [[], [], []]
        assert page.evaluate(LAYOUT_FAULTS) == []


def test_alike_models_lie_in_one_cloud_on_the_map(site):
    table = pd.read_csv(site / "en/figures/party_map.csv")
    models = table[table.respondent.str.startswith("Fake Model")]
    assert len(models) == 28
    # The middle half of the models, along each axis, has no gap as wide as one step of the scale bar.
    for axis in ("map_x", "map_y"):
        assert np.diff(np.sort(models[axis])[3:-3]).max() < 10
        assert np.ptp(models[axis]) < 45


def test_a_party_s_double_lies_on_it_even_where_the_map_fits_badly(tmp_path):
    content = write_study(tmp_path, random_positions(20, 24), fake_configs(1))
    write_replies(content, lambda _, question, __: question.positions["P7"])
    results = report_of(content).results
    assert results.party_map.stress > 0.2
    assert results.configs["fake-1"].point == pytest.approx(results.party_map.points["P7"], abs=0.01)


def test_many_models_controls_are_heaped_over_their_counts(site):
    drawing = Drawing((site / "en/index.html").read_text(encoding="utf-8"), "controls", "narrow")
    table = pd.read_csv(site / "en/figures/controls.csv")
    dots = drawing.marks("dot")
    assert len({(dot.x, dot.y) for dot in dots}) == 28
    for dot in dots:
        name = table.model[int(dot.cell)]
        right = RIGHT[f"fake-{int(name.split()[2]) + 23 * ('Thinking' in name)}"]
        assert round(drawing.x_value(dot.x)) == right
        assert dot.fill == ("accent" if right >= 10 else "warm-light")
