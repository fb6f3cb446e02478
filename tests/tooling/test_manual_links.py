"""What the manual points to is there."""

import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
CODE_BLOCK = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)
LOCAL_LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
TRACKED_PATH = re.compile(
    r"`((?:src|tests|scripts|include|examples|web/src|web/tests)/[a-z_/.-]*)`"
)

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose_of(page):
    return CODE_BLOCK.sub("", page.read_text())


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_each_link_leads_to_a_file_and_its_heading(page):
    broken = []
    for name, anchor in LOCAL_LINK.findall(prose_of(page)):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(f"{name}#{anchor}")
    assert broken == []


@every_page
def test_each_path_that_it_names_exists(page):
    named = TRACKED_PATH.findall(prose_of(page))
    assert [path for path in named if not (PROJECT / path).exists()] == []
