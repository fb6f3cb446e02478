"""The folders of src/ depend on each other only in the order that the manual gives."""

import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
SOURCE = PROJECT / "src"

each_tree = pytest.mark.parametrize(("tree", "top"), [("", "cli"), ("server/", "events")])


def folders_of(tree):
    return {folder.name for folder in (SOURCE / tree).iterdir() if folder.is_dir()}


def depths(top):
    manual = (PROJECT / "docs/architecture.md").read_text()
    chain = re.search(rf"^    ({top}\b.*?)\n\n", manual, re.MULTILINE | re.DOTALL)[1]
    layers = [re.findall(r"\w+", layer) for layer in chain.split("→")]
    return {part: depth for depth, layer in enumerate(layers) for part in layer}


@each_tree
def test_every_folder_has_its_place(tree, top):
    assert set(depths(top)) == folders_of(tree)


@each_tree
def test_a_folder_includes_only_from_those_below_it(tree, top):
    depth = depths(top)
    wrong = []
    for part in depth:
        for file in (SOURCE / tree / part).rglob("*.[ch]"):
            used = set(re.findall(rf'#include "{tree}(\w+)/', file.read_text())) & set(depth)
            upward = [other for other in used - {part} if depth[other] <= depth[part]]
            wrong += [f"{file} includes {other}/" for other in upward]
    assert wrong == []
