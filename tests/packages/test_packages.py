"""What `make package` makes, installed outside the checkout. Only in the long form."""

import os
import re
import shutil

import pytest
from installed import ROOT, build_example, every_bot_plays, output, the_page_is_served

pytestmark = pytest.mark.skipif(os.environ.get("REDOUBT_FULL") != "1", reason="only in test-full")


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    output(ROOT / "scripts/package.sh", folder)
    return folder


def check_installation(prefix, folder):
    program = prefix / "bin/redoubt"
    every_bot_plays(program, folder)
    the_page_is_served(program, folder)
    referee = build_example(prefix, "referee", folder)
    libraries = next(prefix.glob("**/libredoubt.so")).parent
    assert "\nresult " in output(referee, LD_LIBRARY_PATH=libraries)


@pytest.mark.skipif(not shutil.which("dpkg"), reason="needs dpkg")
def test_the_deb_resolves_and_holds_a_working_installation(packages, tmp_path):
    (deb,) = packages.glob("redoubt_*.deb")
    output("apt-get", "install", "--simulate", deb)
    output("dpkg-deb", "--extract", deb, tmp_path)
    prefix = tmp_path / "usr"
    check_installation(prefix, tmp_path)
    assert (prefix / "share/man/man1/redoubt.1.gz").exists()
    assert "MIT" in (prefix / "share/doc/redoubt/LICENSE").read_text()
    assert "rpath" not in next(prefix.glob("**/redoubt.pc")).read_text()

    depends = output("dpkg-deb", "--field", deb, "Depends")
    needed = re.findall(r"NEEDED +(\S+)", output("objdump", "-p", prefix / "bin/redoubt"))
    owners = output("dpkg", "--search", *(f"*/{name}" for name in needed)).splitlines()
    given = {row.rsplit("/", 1)[1] for row in owners if row.split(":")[0] in depends}
    assert given == set(needed) != set()


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a Git checkout")
def test_the_source_archive_builds_without_node_or_mpi(packages, tmp_path):
    (archive,) = packages.glob("redoubt-*.tar.gz")
    output("tar", "-xf", archive, "-C", tmp_path)
    (source,) = tmp_path.glob("redoubt-*")
    # Unoptimised, to be quick.
    output("cmake", "-B", "build", "-DREDOUBT_MPI=OFF", "-DCMAKE_BUILD_TYPE=None", cwd=source)
    output("cmake", "--build", "build", "--parallel", os.cpu_count(), cwd=source)
    assert not (source / "web/node_modules").exists()
    output("cmake", "--install", "build", "--prefix", tmp_path / "usr", cwd=source)
    shutil.rmtree(source)
    check_installation(tmp_path / "usr", tmp_path)
