"""The package script, on a pretend machine: its PATH holds nothing but the fakes made here."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "system-packages.sh"
INSTALL = "install --yes --no-install-recommends"

# What each tool does. Libraries are there unless a file under absent/ names them.
TOOLS = {
    "cc": 'for word; do [ -e "$MACHINE/absent/${word##*/}" ] && exit 1; done; exit 0',
    "pkg-config": '[ ! -e "$MACHINE/absent/$2" ]',
    "cmake": "echo cmake version 3.25.1",
    "node": "echo v18.19.0",
    "npm": "",
    "c++": "",
    "mpirun": "",
    "make": "",
    "id": "echo 1000",
    "sudo": 'echo "sudo $1" >&2; "$@"',
    "true": "",
    "env": 'shift; "$@"',
    "apt-get": """
        case " $* " in
        *" --simulate "*) [ ! -e "$MACHINE/no-lists" ]; exit ;;
        esac
        shift 3
        echo "$*" >> "$MACHINE/apt.log"
        if [ "$1" = update ]; then
            /bin/rm -f "$MACHINE/no-lists" "$MACHINE/old-lists"
        elif [ -e "$MACHINE/old-lists" ] || [ -e "$MACHINE/offline" ]; then
            exit 100
        else
            /bin/rm -f "$MACHINE"/absent/*
            /bin/cp -R "$MACHINE/archive/." "$MACHINE/bin"
        fi
    """,
}


class Machine:
    def __init__(self, folder):
        self.folder = folder
        for name in ("bin", "absent", "archive"):
            (folder / name).mkdir()
        (folder / "apt.log").touch()
        for name, body in TOOLS.items():
            self.add_tool(name, body)

    def add_tool(self, name, body=""):
        tool = self.folder / "bin" / name
        tool.write_text(f"#!/bin/sh\n{body}\n")
        tool.chmod(0o755)

    def remove_tool(self, name):
        (self.folder / "bin" / name).rename(self.folder / "archive" / name)

    def remove_library(self, name):
        (self.folder / "absent" / name).touch()

    def mark(self, state):
        (self.folder / state).touch()

    def apt_calls(self):
        return (self.folder / "apt.log").read_text().splitlines()

    def run(self, *jobs):
        environment = {"PATH": str(self.folder / "bin"), "MACHINE": str(self.folder)}
        command = [shutil.which("bash"), SCRIPT, *jobs]
        return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_nothing_missing_is_silent_and_needs_no_sudo(machine):
    result = machine.run("build")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert machine.apt_calls() == []


def test_only_what_is_missing_is_installed_and_sudo_is_announced_first(machine):
    machine.remove_library("libsodium")
    machine.remove_library("wslay.h")
    machine.remove_tool("npm")
    result = machine.run("build")
    assert result.returncode == 0
    assert machine.apt_calls() == [f"{INSTALL} libwslay-dev libsodium-dev npm"]
    announcement, *later = result.stderr.splitlines()
    assert "with sudo" in announcement
    assert announcement.endswith("libwslay-dev libsodium-dev npm")
    assert "sudo env" in later


def test_a_bare_machine_gets_what_serving_needs_and_no_more(machine):
    for tool in ("cc", "pkg-config", "cmake", "node", "npm"):
        machine.remove_tool(tool)
    assert machine.run("build").returncode == 0
    assert machine.apt_calls() == [
        f"{INSTALL} gcc libc6-dev cmake pkg-config libevent-dev libwslay-dev libsodium-dev"
        " nettle-dev libjansson-dev libexpat1-dev libsqlite3-dev libqrencode-dev zlib1g-dev"
        " nodejs npm"
    ]


def test_libraries_are_found_without_pkg_config(machine):
    machine.remove_tool("pkg-config")
    assert machine.run("build").returncode == 0
    assert machine.apt_calls() == [f"{INSTALL} pkg-config"]


def test_root_needs_no_sudo(machine):
    machine.add_tool("id", "echo 0")
    machine.remove_library("zlib")
    result = machine.run("build")
    assert result.returncode == 0
    assert "sudo" not in result.stderr
    assert machine.apt_calls() == [f"{INSTALL} zlib1g-dev"]


@pytest.mark.parametrize(
    ("state", "calls"),
    [
        ("no-lists", ["update", f"{INSTALL} zlib1g-dev"]),
        ("old-lists", [f"{INSTALL} zlib1g-dev", "update", f"{INSTALL} zlib1g-dev"]),
    ],
)
def test_package_lists_are_updated_when_needed(machine, state, calls):
    machine.remove_library("zlib")
    machine.mark(state)
    assert machine.run("build").returncode == 0
    assert machine.apt_calls() == calls


def test_without_apt_the_missing_packages_are_named(machine):
    machine.remove_tool("apt-get")
    machine.remove_library("jansson")
    result = machine.run("build")
    assert result.returncode == 1
    assert result.stderr.splitlines() == [
        "Some packages are missing, and this system has no apt. Install these, then try again:",
        "  Jansson, with headers (Debian package libjansson-dev)",
    ]


@pytest.mark.parametrize("cause", ["no sudo", "sudo was refused"])
def test_without_sudo_the_command_for_root_is_given(machine, cause):
    if cause == "no sudo":
        machine.remove_tool("sudo")
    else:
        machine.add_tool("sudo", "exit 1")
    machine.remove_library("sqlite3")
    result = machine.run("build")
    assert result.returncode == 1
    assert cause in result.stderr
    assert "apt-get install --no-install-recommends libsqlite3-dev\n" in result.stderr
    assert machine.apt_calls() == []


def test_a_failed_install_is_reported(machine):
    machine.remove_library("expat")
    machine.mark("offline")
    result = machine.run("build")
    assert result.returncode == 1
    assert "apt could not install" in result.stderr
    assert "libexpat1-dev" in result.stderr


@pytest.mark.parametrize(
    ("tool", "version", "need"),
    [("node", "v12.22.9", "Node.js 18"), ("cmake", "cmake version 3.9.6", "CMake 3.20")],
)
def test_a_tool_that_stays_too_old_is_named(machine, tool, version, need):
    machine.add_tool(tool, f"echo {version}")
    result = machine.run("build")
    assert result.returncode == 1
    assert "too old" in result.stderr
    assert need in result.stderr


def test_a_newer_major_version_will_do(machine):
    machine.add_tool("cmake", "echo cmake version 4.0.1")
    assert machine.run("build").returncode == 0
    assert machine.apt_calls() == []


def test_jobs_add_their_own_tools_once_each(machine):
    machine.remove_library("cmocka")
    machine.add_tool("fc-list")
    machine.run("test", "lint")
    assert machine.apt_calls() == [
        f"{INSTALL} libcmocka-dev python3-venv chromium-headless-shell fonts-wqy-microhei"
        " git clang-format clang-tidy shellcheck"
    ]


def test_a_whole_chromium_will_do_for_its_headless_shell(machine):
    machine.add_tool("chromium")
    machine.run("test")
    (call,) = machine.apt_calls()
    assert "chromium" not in call


def test_an_unknown_job_is_refused(machine):
    result = machine.run("tset")
    assert result.returncode == 2
    assert "'tset'" in result.stderr
