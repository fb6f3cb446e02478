"""Every text format reads the same however it was saved; a cut-off or huge one is refused."""

import re
import resource
import shutil
import subprocess
from pathlib import Path

import pytest
from cli_program import PATIENCE, PROGRAM, ROOT, run

STORED = max((ROOT / "tests/promises").glob("[0-9]*")) / "stored"
MEMORY_CAP = 256 * 2**20

UCC_LOG = """\
./a RED SETUP
7BFB78B898
86B754B7B8
5493s24356
9619959969
./b BLUE SETUP
99F9956969
5493s24356
86B754B7B8
7B1B78B898
1 RED: 1 3 DOWN OK
1 BLU: 9 6 UP OK
2 RED: 1 4 DOWN OK
2 BLU: 9 5 DOWN OK
3 RED: 1 5 DOWN KILLS 6 9
"""

# Each format's reader, and the words whose letter case must not matter.
FORMATS = {
    "barrage.redoubt": (["convert"], r"^\w+|barrage"),
    "barrage.setup": (["convert"], r"^\w+|barrage"),
    "barrage.xml": (["convert"], r"(?<=<)/?\w+|\b(type|id|source|target|content|winner)(?==)"),
    "barrage.gsn": (["convert"], r"^type|barrage|result|winner"),
    "raid.log": (["convert"], r"\b(RED|BLUE?|SETUP|DOWN|UP|OK|KILLS)\b"),
    "club.ini": (["games"], r"^\[?\w+|stratego|scout"),
    "lands.map": (["campaign", "map"], r"^\w+|good|evil"),
    "fought.campaign": (["campaign", "show"], r"^[a-z]+\b(?![\d:@])"),
}
FORMS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "no last line end": str.rstrip,
}


def sample(name):
    if name == "raid.log":
        Path(name).write_text(UCC_LOG)
    elif (STORED / name).exists():
        shutil.copy(STORED / name, name)
    else:
        run("convert", STORED / "barrage.redoubt", name)
    return Path(name).read_text()


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_reads_the_same_however_it_was_saved(name):
    reader, words = FORMATS[name]
    text = sample(name)
    clean = run(*reader, name).stdout
    recased = re.sub(words, lambda word: word[0].swapcase(), text, flags=re.MULTILINE)
    assert recased != text
    forms = {form: change(text) for form, change in FORMS.items()} | {"letter case": recased}
    path = Path("Zoë's 文件") / f"my {name}".upper()
    path.parent.mkdir()
    for form, changed in forms.items():
        path.write_bytes(changed.encode())
        assert run(*reader, path).stdout.replace(str(path), name) == clean, form


def test_a_remark_may_follow_a_value_of_a_map():
    text = sample("lands.map").replace("version = 1", "version = 1 # checked")
    Path("lands.map").write_text(re.sub("title = .*", "title = Map #2\t# for the club", text))
    assert '"title": "Map #2"' in run("campaign", "map", "lands.map", "--json").stdout


@pytest.mark.parametrize(
    ("name", "last_bytes"),
    [
        ("barrage.redoubt", r"setup blue \S{15}"),
        ("barrage.redoubt", r" 2\. \w\d+-"),
        ("barrage.setup", r"setup red \S{15}"),
        ("barrage.xml", r'<move id="2" sou'),
        ("barrage.xml", r'<move id="2".*'),
        ("barrage.gsn", r"^\w\w-\w"),
        ("barrage.gsn", r"^\w\w-\w\w"),
        ("raid.log", r"BLUE SETUP\n.{5}"),
        ("raid.log", r"2 RED: 1 4 DO"),
        ("raid.log", r"KILLS 6"),
        ("club.ini", r"^\[ar"),
        ("club.ini", r"marshal mi"),
        ("lands.map", r"territory =  3 \| \d"),
        ("fought.campaign", r"^\| castles_to"),
        ("fought.campaign", r"^toss \w+"),
        ("fought.campaign", r"^setup good 1"),
    ],
)
def test_a_file_that_is_cut_off_is_refused_at_its_line(name, last_bytes):
    text = sample(name)
    kept = text[: re.search(last_bytes, text, re.MULTILINE).end()]
    Path(name).write_text(kept)
    complaint = run(*FORMATS[name][0], name, status=2).stderr
    assert re.match(rf"{name}:{len(kept.splitlines())}: \S+ ", complaint), complaint


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


@pytest.mark.parametrize("path", ["huge", "/dev/zero"], ids=["a file", "a stream"])
@pytest.mark.parametrize(
    ("command", "kib"),
    [
        ("check {}", 8192),
        ("convert {}", 8192),
        ("games {}", 64),
        ("campaign map {}", 32),
        ("campaign show {}", 65536),
        ("match tiny level1@{} random", 16384),
    ],
)
def test_input_past_its_limit_is_refused_under_a_memory_cap(command, kib, path):
    with Path("huge").open("wb") as file:
        file.truncate(4 * MEMORY_CAP)
    done = subprocess.run(
        [PROGRAM, *command.format(path).split()],
        preexec_fn=cap_memory,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 2
    assert f"is larger than the limit of {kib} KiB" in done.stdout + done.stderr
