"""The publisher's title, logo and colour."""

import base64
import shutil

import pytest

from tests.support.browser import served, visiting
from tests.support.pages import Page
from tests.support.studies import (
    SHIPPED,
    read_yaml,
    replace_in,
    run_cli,
    small_study,
    with_article,
    write_yaml,
)

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"><path d="M0 0h9v3H0" fill="#00ff00"/></svg>'
COLOURS_IN = """async (address) => {
  const picture = await createImageBitmap(await (await fetch(address)).blob());
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(0, 0, picture.width, picture.height), seen = new Set();
  for (let at = 0; at < data.length; at += 4) seen.add(`${data[at]} ${data[at + 1]} ${data[at + 2]}`);
  return [...seen];
}"""


def branded(folder, logo=LOGO, **settings):
    content = small_study(folder / "content", '{{ figure("statuses") }}', **{"logo": "logo.svg"} | settings)
    (content / "assets").mkdir()
    (content / "assets/logo.svg").write_text(logo)
    return content


def test_the_logo_and_the_accent_reach_every_page_and_picture(tmp_path, browser):
    content, site = branded(tmp_path, accent="#b3122e"), tmp_path / "site"
    run_cli("build", cwd=tmp_path)
    inline = base64.b64encode(LOGO.encode()).decode()
    for path in [*site.rglob("*.html"), *site.glob("en/figures/*.svg")]:
        text = path.read_text(encoding="utf-8")
        assert "assets/logo.svg" in text or inline in text, path
    assert '"#9dbbd6"' not in (site / "en/figures/statuses.svg").read_text(encoding="utf-8")  # the pale blue
    with served(site) as root, visiting(browser, root) as page:
        page.goto(f"{root}en/index.html")
        assert page.evaluate("getComputedStyle(document.querySelector('main a')).color") == "rgb(179, 18, 46)"
        assert {"0 255 0", "179 18 46"} <= set(page.evaluate(COLOURS_IN, "card.png"))
        contrasted = page.evaluate("getComputedStyle(document.body).getPropertyValue('--warm')")
        assert contrasted == "#2a5c8a"  # blue, since the built-in orange is too like this red
        (content / "assets/logo.svg").write_text(LOGO.replace("#00ff00", "#ff00ff"))
        run_cli("build", cwd=tmp_path)
        assert "255 0 255" in page.evaluate(COLOURS_IN, "card.png?again")


@pytest.mark.parametrize("accent", ["#ffe600", "#001030"])
def test_links_can_be_read_in_any_accent(tmp_path, browser, accent):
    from axe_playwright_python.sync_playwright import Axe

    branded(tmp_path, accent=accent)
    run_cli("build", cwd=tmp_path)
    for scheme in ("light", "dark"):
        with served(tmp_path / "site") as root, visiting(browser, root, color_scheme=scheme) as page:
            page.goto(f"{root}en/data.html")
            assert Axe().run(page, options={"runOnly": ["color-contrast"]}).violations_count == 0


@pytest.mark.parametrize(
    ("given", "message"),
    [({"logo": "<svg"}, "the logo is not an SVG, PNG or JPEG"), ({}, 'Did you mean "logo.svg"?')],
)
def test_a_logo_that_cannot_be_shown_is_named(tmp_path, given, message):
    content = branded(tmp_path, **given)
    if not given:
        replace_in(content / "study.yaml", "logo.svg", "loggo.svg")
    assert message in run_cli("build", cwd=tmp_path, check=False).stderr


def test_the_shipped_studys_title_is_its_headline(tmp_path):
    content = with_article(shutil.copytree(SHIPPED, tmp_path / "content"))
    own = {"title": "Our own headline", "languages": ["en"]}
    write_yaml(content / "study.yaml", read_yaml(content / "study.yaml") | own)
    run_cli("build", cwd=tmp_path)
    assert "<h1>Our own headline</h1>" in Page(tmp_path / "site/en/index.html").html
