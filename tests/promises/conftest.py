import shutil

import pytest
from releases import RELEASES


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def samples(release, tmp_path, monkeypatch):
    """A copy to work in, since opening a sample may upgrade it."""
    copy = shutil.copytree(release / "stored", tmp_path / "Zoë's files")
    monkeypatch.chdir(copy)
    return copy
