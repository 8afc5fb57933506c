import re

import pytest

from tests.support.games import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def links(page):
    """The files that a page links to, each with the heading named, if any."""
    found = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8"))
    return [((page.parent / path).resolve() if path else page, heading) for path, heading in found]


def headings(page):
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_link_leads_to_a_file_and_a_heading_that_exist(page):
    assert [
        link for link in links(page) if not link[0].exists() or (link[1] and link[1] not in headings(link[0]))
    ] == []


def test_every_page_and_picture_of_the_manual_is_linked_to():
    linked = {path for page in PAGES for path, _ in links(page)}
    assert set(ROOT.glob("docs/**/*.*")) - linked == set()


def test_a_file_named_in_the_code_or_the_manual_exists():
    files = [*PAGES, *(path for folder in ("game", "web", "tools") for path in ROOT.glob(f"{folder}/**/*.py"))]
    pattern = r"(?<![\w/.-])((?:docs|game|web|tools|tests)/[\w/-]+\.(?:md|py|js|json))\b"
    named = {name for path in files for name in re.findall(pattern, path.read_text("utf-8"))}
    assert len(named) > 30
    assert {name for name in named if not (ROOT / name).exists() and "/about/" not in name} == set()
