import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def found(pattern):
    return [
        pytest.param(page, text, id=f"{page.relative_to(ROOT).as_posix()}-{index}")
        for page in PAGES
        for index, text in enumerate(re.findall(pattern, page.read_text("utf-8"), re.DOTALL))
    ]


def anchors_of(page):
    """Returns the anchors that GitHub gives the page's headings: lower case, with no punctuation, and hyphenated."""
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in re.findall(r"(?m)^#+ (.+)", prose)]


@pytest.mark.parametrize(("page", "code"), found(r"```python\n(.*?)```"))
def test_the_example_runs(page, code):
    names = {}
    exec(code, names)
    assert names["match"].view(None).log


@pytest.mark.parametrize(("page", "link"), found(r"\]\((?!http)([^)]+)\)"))
def test_the_link_leads_somewhere(page, link):
    path, _, heading = link.partition("#")
    target = page.parent / path if path else page
    assert target.is_file()
    if heading:
        assert heading in anchors_of(target)
