"""What `cmake --install` gives, used as a stranger would."""

import json
import re
import shutil
import subprocess

import pytest
from installed import BUILD, build_example, every_bot_plays, output, the_page_is_served

MANUAL_PAGE = "share/man/man1/redoubt.1"

pytestmark = pytest.mark.skipif(
    not (BUILD / "libredoubt.so").exists() or "asan" in BUILD.name,
    reason="needs all of the optimised build, on Linux",
)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Moved after installing, since nothing may depend on where that was."""
    folder = tmp_path_factory.mktemp("install")
    output("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="module")
def referee(prefix, tmp_path_factory):
    return build_example(prefix, "referee", tmp_path_factory.mktemp("referee"))


def library(prefix, name):
    return next(prefix.glob(f"lib*/**/{name}"))


def symbols(*arguments):
    rows = output("nm", "--extern-only", "--format=posix", *arguments).splitlines()
    return {row.split()[0].split("@")[0] for row in rows if " " in row}


def test_both_libraries_export_what_the_headers_declare_and_no_more(prefix):
    include = prefix / "include"
    text = output("cc", "-E", "-P", f"-I{include}", include / "redoubt/redoubt.h")
    inline = set(re.findall(r"static inline \w+ (rd_\w+)\(", text))
    declared = set(re.findall(r"\b(rd_\w+)\(", text)) - inline
    assert "rd_game_play" in declared
    assert symbols("--defined-only", "--dynamic", library(prefix, "libredoubt.so")) == declared
    assert symbols("--defined-only", library(prefix, "libredoubt.a")) == declared


def test_the_library_needs_only_libc_and_never_prints_exits_or_opens(prefix):
    shared = library(prefix, "libredoubt.so")
    headers = output("objdump", "-p", shared)
    assert re.findall(r"SONAME +(\S+)", headers) == ["libredoubt.so.0"]
    assert set(re.findall(r"NEEDED +(\w+)", headers)) <= {"libc", "libm", "ld"}
    used = symbols("--undefined-only", "--dynamic", shared)
    assert "free" in used
    banned = r"_*(v?[fd]?printf|f?puts|putchar|f?write|perror|exit|abort|f?open|std...)"
    assert [name for name in used if re.fullmatch(banned + "(_chk|64)?", name)] == []


@pytest.mark.parametrize("compiler", ["cc -xc -std=c99", "c++ -xc++ -std=c++11"])
def test_each_header_stands_alone(prefix, compiler, tmp_path):
    sources = []
    for header in (prefix / "include/redoubt").iterdir():
        sources.append(tmp_path / f"{header.stem}.c")
        sources[-1].write_text(f"#include <redoubt/{header.name}>\n")
    strict = ["-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Werror", "-fsyntax-only"]
    output(*compiler.split(), *strict, f"-I{prefix}/include", *sources)


def test_cpp_links_and_every_version_agrees(prefix, tmp_path):
    source = tmp_path / "version.cpp"
    source.write_text(
        "#include <redoubt/redoubt.h>\n#include <cstdio>\n"
        'extern "C" int error_write() { return 0; }\n'  # A name that the library uses inside.
        "int main() { std::puts(rd_version()); return rd_catalog_count() == 0; }\n"
    )
    static = library(prefix, "libredoubt.a")
    output("c++", source, f"-I{prefix}/include", static, "-o", tmp_path / "version")
    version = output(tmp_path / "version")
    assert output("pkg-config", "--modversion", library(prefix, "redoubt.pc")) == version
    assert output(prefix / "bin/redoubt", "--version") == f"redoubt {version}"


def test_the_referee_example_plays_any_game(prefix, referee, tmp_path):
    for game in ("barrage", "luzhanqi-4", "legends"):
        (tmp_path / "game").write_text(output(referee, game))
        (verdict,) = json.loads(
            output(prefix / "bin/redoubt", "check", tmp_path / "game", "--json")
        )
        assert (verdict["game"], verdict["ok"]) == (game, True)
        assert verdict["reason"]


def test_the_referee_example_passes_on_the_librarys_complaint(referee):
    done = subprocess.run([referee, "stratgo"], capture_output=True, text=True)
    assert done.returncode != 0
    assert '"stratego"' in done.stderr


def test_the_examples_build_with_the_cmake_package(prefix, tmp_path):
    source = prefix / "share/doc/redoubt/examples/c"
    output("cmake", "-S", source, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    output("cmake", "--build", tmp_path)
    wins = dict(re.findall(r"(\S+) wins (\d+) of 400", output(tmp_path / "sample")))
    assert set(wins) == {"a6-a7", "a6-a5", "a6-b6"}
    assert 160 < int(wins["a6-a7"]) < 240  # The Flag or the Bomb, at even odds.
    assert len(re.findall(r": (good|evil) wins in", output(tmp_path / "campaign"))) == 3
    assert "libredoubt" in output("objdump", "-p", tmp_path / "sample")
    assert "libredoubt" not in output("objdump", "-p", tmp_path / "campaign")


def test_the_program_needs_nothing_beside_it(prefix, tmp_path):
    program = shutil.copy(prefix / "bin/redoubt", tmp_path)
    every_bot_plays(program, tmp_path)
    the_page_is_served(program, tmp_path)
    assert "libmpi" not in output("objdump", "-p", program)


def test_the_manual_page_has_every_command_and_option(prefix):
    text = (prefix / MANUAL_PAGE).read_text().replace("\\&", "").replace("\\-", "-")
    program = prefix / "bin/redoubt"
    commands = re.findall(r"^  ([a-z]+)  +\w", output(program, "help"), re.MULTILINE)
    assert re.findall(r"^\.SS (\w+)", text, re.MULTILINE) == commands
    helps = "".join(output(program, "help", command) for command in commands)
    options = set(re.findall(r"^  (--\S+)", helps, re.MULTILINE))
    assert {"--games", "--port"} <= options
    assert [option for option in options if f"\\fB{option}\\fR" not in text] == []


@pytest.mark.skipif(not shutil.which("groff"), reason="needs groff")
def test_the_manual_page_is_typeset_without_a_warning(prefix):
    command = ["groff", "-man", "-ww", "-z", prefix / MANUAL_PAGE]
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("tour", "tournament"),
        ("help ma", "match manual"),
        ("match --games 4 barr", "barrage"),
        ("tournament duel random random random gr", "greedy"),
        ("match duel --res", "--resume"),
        ("suggest --bot ra", "random"),
        ("campaign a", "auto"),
        ("check ", ""),
    ],
)
def test_bash_offers_what_fits_the_line(prefix, line, offers):
    script = (
        'source "$1"; shift; COMP_WORDS=(redoubt "$@"); COMP_CWORD=$#; _redoubt; '
        'echo "${COMPREPLY[*]}"'
    )
    completions = prefix / "share/bash-completion/completions/redoubt"
    words = line.split(" ")
    path = f"{prefix}/bin:/usr/bin:/bin"
    assert output("bash", "-c", script, "bash", completions, *words, PATH=path).strip() == offers
