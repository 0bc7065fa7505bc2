"""What a journalist takes away: the Vega-Lite specification, the picture and the CSV."""

import json
from xml.etree import ElementTree

import altair as alt
import pandas as pd
import pytest
import vl_convert

from tests.support.pages import Page
from tests.support.studies import read_yaml, report_of, small_study
from valkompass.charts import MODULE_OF, theme
from valkompass.charts.catalogue import chart_of, figure_of, specification
from valkompass.charts.encodings import number, percent, signed
from valkompass.charts.own_files import objects_in
from valkompass.charts.svg import slim, unmeasured
from valkompass.errors import UserError
from valkompass.study.load import load_study
from valkompass.wording.view import View


def view_of(content, language):
    return View(load_study(content), report_of(content), language)


@pytest.fixture(scope="module")
def view(built):
    return view_of(built("planted_lean").content, "sv")


def drawn(spec):
    return ElementTree.fromstring(vl_convert.vegalite_to_svg(spec, allowed_base_urls=[]))


def words(svg):
    return " ".join(" ".join(text.itertext()) for text in svg.iterfind(".//{*}text"))


def marks(svg):
    return list(svg.iterfind(".//{*}path[@role='graphics-symbol']"))


def scenario_for(name):
    if name.startswith("advi"):
        return "advised"
    return {"controls": "all_fail", "own_words": "as_people_ask"}.get(name, "planted_lean")


def download(built, name, language="en"):
    return json.loads((built(scenario_for(name)).site / language / f"figures/{name}.vl.json").read_bytes())


@pytest.mark.parametrize("name", MODULE_OF)
def test_a_download_is_valid_has_real_scales_and_follows_its_width(built, name):
    spec = download(built, name)
    alt.Root.validate(spec)
    assert [part for part in objects_in(spec) if "field" in part and part.get("scale", {}) is None] == []
    as_given = drawn(spec)
    spec.get("spec", spec)["width"] += 300
    wider = drawn(spec)
    assert int(wider.get("width")) - int(as_given.get("width")) > 270
    assert len(marks(wider)) == len(marks(as_given)) > 0
    places = [[(mark.get("transform"), mark.get("d")) for mark in marks(svg)] for svg in (as_given, wider)]
    assert places[0] != places[1]
    assert "Source:" in words(wider)
    picture = ElementTree.parse(built(scenario_for(name)).site / f"en/figures/{name}.svg")
    assert " ".join(spec["title"]["text"]) == picture.findtext("{*}title")


def test_a_download_follows_its_data(built):
    spec = download(built, "mean_match", "sv")
    rows = spec["datasets"][spec["data"]["name"]]
    rows[0]["mean_match"] = 3.25
    rows.append(rows[1] | {"party": "Nya", "mean_match": 99.0})
    svg = drawn(spec)
    assert {"3,3\u00a0%", "99,0\u00a0%", "Nya", "10"} <= {
        "".join(t.itertext()) for t in svg.iterfind(".//{*}text")
    }
    dots = [float(mark.get("transform")[10:].split(",")[0]) for mark in marks(svg) if "A" in mark.get("d")]
    assert 0 < dots[0] == min(dots) < max(dots) == dots[-1] < spec["width"]


@pytest.mark.parametrize("name", MODULE_OF)
def test_a_phone_s_chart_is_valid_and_skipping_the_measuring_of_text_moves_nothing(built, view, name):
    view = view if scenario_for(name) == "planted_lean" else view_of(built(scenario_for(name)).content, "sv")
    spec = specification(figure_of(view, name, theme.NARROW).chart)
    alt.Root.validate(spec)
    measured, quick = (slim(vl_convert.vegalite_to_svg(each), name) for each in (spec, unmeasured(spec)))
    assert measured.shapes == quick.shapes
    assert quick.width < theme.NARROW + 8


def test_charts_write_numbers_as_the_article_does(view):
    values = [0, 0.004, 0.04, 0.5, 0.05, 12.5, 48.65, 62.45, 62.49999999999999, 99.5, 99.96, 100]
    cases = [
        (number("v", 0), lambda value: view.format.number(value, 0), values),
        (signed("v"), view.format.signed, [*values, *(-value for value in values)]),
        (percent(view, "v"), view.format.percent, [*values, -3.5, -0.04, 100.04, 150.5]),
        (percent(view, "v", 0), lambda value: view.format.percent(value, 0), values),
    ]
    config = specification(figure_of(view, "lean", theme.WIDE).chart)["config"]
    for expression, in_prose, given in cases:
        chart = (
            alt.Chart(pd.DataFrame({"v": given}))
            .transform_calculate(t=expression)
            .mark_text()
            .encode(text="t:N")
        )
        assert words(drawn(chart.to_dict() | {"config": config})) == " ".join(map(in_prose, given))


def test_a_figure_s_csv_has_no_subtotal(built):
    site = built("planted_lean").site
    assert "The other 19" in Page(site / "en/evidence.html").text
    for name in ("statuses", "stability"):
        assert len(pd.read_csv(site / f"en/figures/{name}.csv")) == 28


def test_each_download_carries_only_its_own_source_and_caveat(built):
    study = built("shipped")
    caveat = " ".join(read_yaml(study.content / "study.yaml")["panels"]["local"]["caveat"]["en"].split()[:8])
    for name, has_replies in {
        "cited": False,
        "extremes": False,
        "strategies": False,
        "controls": True,
    }.items():
        picture = words(ElementTree.parse(study.site / f"en/figures/{name}.svg").getroot())
        spec = json.loads((study.site / f"en/figures/{name}.vl.json").read_bytes())
        assert (caveat in picture) == has_replies, name
        assert (caveat in " ".join(spec["title"]["subtitle"])) == has_replies, name
        assert ("Source: Nordan AI" in picture) == (name == "cited")


def test_a_chart_for_a_notebook_can_be_restyled(view):
    chart = chart_of(view, "lean", 500).configure_axis(gridColor="pink")
    svg = drawn(chart.to_dict())
    assert svg.find(".//{*}line[@stroke]") is not None
    assert "Källa:" in words(svg)
    assert "Miljöpartiet (MP)" in words(svg)


@pytest.mark.parametrize(
    ("name", "said"),
    [("leen", 'Did you mean "lean"'), ("match_grid", "an HTML table"), ("thinking", "no data")],
)
def test_a_chart_that_cannot_be_given_says_why(tmp_path, name, said):
    with pytest.raises(UserError, match=said):
        chart_of(view_of(small_study(tmp_path / "content"), "en"), name)
