"""The folders of src/ depend on each other only in the order that the manual gives."""

import re
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
SOURCE = PROJECT / "src"
PARTS = {folder.name for folder in SOURCE.iterdir() if folder.is_dir()}


def depths():
    manual = (PROJECT / "docs/architecture.md").read_text()
    chain = re.search(r"^    (cli →.*?core)$", manual, re.MULTILINE | re.DOTALL)[1]
    layers = [re.findall(r"\w+", layer) for layer in chain.split("→")]
    return {part: depth for depth, layer in enumerate(layers) for part in layer}


def test_every_folder_has_its_place():
    assert set(depths()) == PARTS


def test_a_folder_includes_only_from_those_below_it():
    depth = depths()
    wrong = []
    for file in SOURCE.rglob("*.[ch]"):
        part = file.relative_to(SOURCE).parts[0]
        used = set(re.findall(r'#include "(\w+)/', file.read_text())) & PARTS - {part}
        wrong += [f"{file} includes {other}/" for other in used if depth[other] <= depth[part]]
    assert wrong == []
