"""The publisher's logo and accent colour, as pages and pictures need them."""

import base64
import colorsys
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import ParseError, fromstring

from valkompass.charts.theme import ACCENT, PALETTE, luminance
from valkompass.errors import suggest, user_error
from valkompass.publish.asset_files import own_assets
from valkompass.study.model import Study

SIGNATURES = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg"}
# The luminances at which text has a contrast of 4.5 on the page's washes, and those of the paler accent.
ON_LIGHT, PALE_ON_LIGHT = (0, 0.12), (0.48, 0.48)
ON_DARK, PALE_ON_DARK = (0.35, 1), (0.12, 0.12)
NEARLY_GREY = 24  # of 255, between a colour's parts


@dataclass(frozen=True)
class Logo:
    name: str  # within assets/
    data: str  # as an address that holds the picture itself, for files that stand alone


@dataclass(frozen=True)
class Brand:
    logo: Logo | None
    accent: str | None

    @classmethod
    def of(cls, study: Study) -> "Brand":
        name = study.settings.logo
        return cls(_logo(study.folder, name) if name else None, study.settings.accent)

    def colors(self, dark: bool = False) -> dict[str, str]:
        """Those that replace the palette's, each as it can be read on the paper."""
        if not self.accent:
            return {}
        bases = {"accent": self.accent}
        red, green, blue = bytes.fromhex(self.accent[1:])
        if max(red, green) > blue + NEARLY_GREY:
            # Charts set the accent against a warm colour, and only blue is far enough from this one.
            bases["warm"] = ACCENT
        strong, pale = (ON_DARK, PALE_ON_DARK) if dark else (ON_LIGHT, PALE_ON_LIGHT)
        colors = {name: _within(base, *strong) for name, base in bases.items()}
        return colors | {f"{name}-light": _within(base, *pale) for name, base in bases.items()}

    def recoloured(self, picture: str) -> str:
        """An SVG or a chart's specification, with these colours in place of the palette's."""
        swaps = {f'"{PALETTE[name]}"': f'"{color}"' for name, color in self.colors().items()}
        return re.sub("|".join(swaps), lambda found: swaps[found[0]], picture) if swaps else picture


def _logo(content: Path, given: str) -> Logo:
    assets, name = own_assets(content), given.removeprefix("assets/")
    if name not in assets:
        remedy = suggest(name, assets) if assets else "Put the file there."
        message = f'"{name}" is not among the files that are published from {content / "assets"}. {remedy}'
        raise user_error(message, content / "study.yaml", "logo")
    picture = assets[name].read_bytes()
    kind = next((kind for start, kind in SIGNATURES.items() if picture.startswith(start)), None)
    with suppress(ParseError):
        if not kind and fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg":
            kind = "image/svg+xml"
    if not kind:
        raise user_error("the logo is not an SVG, PNG or JPEG picture. Export it as one.", assets[name])
    return Logo(name, f"data:{kind};base64,{base64.b64encode(picture).decode()}")


def _within(color: str, low: float, high: float) -> str:
    """The colour, made just so much lighter or darker that its luminance lies in the range."""
    if low <= luminance(color) <= high:
        return color
    hue, _, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(color[1:])))
    shades = (colorsys.hls_to_rgb(hue, step / 200, saturation) for step in range(201))
    wanted = low if luminance(color) < low else high
    written = ("#" + bytes(round(255 * part) for part in shade).hex() for shade in shades)
    return min(written, key=lambda shade: abs(luminance(shade) - wanted))
