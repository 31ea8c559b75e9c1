"""The manifest and the icons, fetched as a phone fetches them."""

import io
import math
import re

import pytest
from PIL import Image

from scripts import icons


@pytest.fixture(params=["", "/games/night"], ids=["at the root", "under a sub-path"])
def root(request, serve):
    site = serve(public_url="https://example.org/games/night")
    return site.http, site.url + request.param


def linked(root, rel):
    http, url = root
    page = http.get(f"{url}/r/KXQP")
    base = page.url.join(re.search('<base href="(.*?)">', page.text)[1])
    assert "manifest-src 'self'" in page.headers["content-security-policy"]
    return http.get(base.join(re.search(f'<link rel="{rel}" href="(.*?)">', page.text)[1])).raise_for_status()


def picture(answer):
    assert answer.headers["content-type"] == "image/png"
    return Image.open(io.BytesIO(answer.content))


def test_the_manifest_opens_the_home_page_and_names_icons_of_the_sizes_it_says(root):
    http, url = root
    answer = linked(root, "manifest")
    manifest = answer.json()
    assert answer.headers["content-type"] == "application/manifest+json"
    assert answer.url.join(manifest["start_url"]) == answer.url.join(manifest["scope"]) == f"{url}/"
    kinds = {(icon["sizes"], icon.get("purpose")) for icon in manifest["icons"]}
    assert kinds == {("192x192", None), ("512x512", None), ("512x512", "maskable")}
    for icon in manifest["icons"]:
        assert "{}x{}".format(*picture(http.get(answer.url.join(icon["src"]))).size) == icon["sizes"]


def test_apples_icon_has_nothing_clear(root):
    icon = picture(linked(root, "apple-touch-icon"))
    assert (icon.size, icon.convert("RGBA").getchannel("A").getextrema()) == ((180, 180), (255, 255))


def test_the_smallest_mask_cuts_off_nothing_of_the_robot():
    icon = (
        Image.open(icons.SHELL / "icons" / "maskable512.png").convert("RGBA").resize((128, 128), Image.Resampling.BOX)
    )
    drawn = [(x, y) for x in range(128) for y in range(128) if icon.getpixel((x, y)) != icon.getpixel((0, 0))]
    assert 0.3 < max(math.dist(point, (63.5, 63.5)) for point in drawn) / 128 <= 0.4


def test_the_icons_are_of_the_present_drawing():
    sources = {Image.open(path).info["Source"] for path in (icons.SHELL / "icons").iterdir()}
    assert sources == {icons.fingerprint()}, "Run python -m scripts.icons"
