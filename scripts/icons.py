"""Draws the home screen's icons from icon.svg. Run it as `python -m scripts.icons` when the drawing has changed."""

import hashlib
import io
from pathlib import Path

from PIL import Image, PngImagePlugin
from playwright.sync_api import sync_playwright

from scripts.chromium import launch

SHELL = Path(__file__).parents[1] / "web" / "src" / "shell"
_SKY = "#1d1840"
# Each has its side in pixels, the share of that which the robot takes, and its background. Android may cut a maskable
# icon down to a circle of 80% of its side. An iPhone rounds the corners itself, and shows black through what is clear.
_ICONS = {
    "icon192": (192, 1.0, "none"),
    "icon512": (512, 1.0, "none"),
    "maskable512": (512, 0.62, _SKY),
    "apple180": (180, 0.76, _SKY),
}


def drawing() -> str:
    return (SHELL / "icon.svg").read_text("utf-8")


def fingerprint() -> str:
    """Each icon carries this, so that a test can tell when the drawing has left it behind."""
    return hashlib.sha256(drawing().encode()).hexdigest()


def main() -> None:
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Source", fingerprint())
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (side, share, background) in _ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            box = f"position: fixed; inset: 0; padding: {side * (1 - share) / 2}px; background: {background}"
            page.set_content(f'<div style="{box}">{drawing()}</div>')
            picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            picture.save(SHELL / "icons" / f"{name}.png", optimize=True, pnginfo=notes)


if __name__ == "__main__":
    main()
