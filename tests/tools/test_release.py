import subprocess
import sys

import pytest

from tools.release import RELEASE, unpack


def test_the_unpacked_release_runs(tmp_path):
    if not (main := unpack(RELEASE, tmp_path / "release")):
        pytest.skip("this copy has no git history")
    printed = subprocess.check_output([sys.executable, main, "conquest", "odds", "10", "5"])
    assert printed.strip() == b"0.916284"


@pytest.mark.parametrize("commit", ["0" * 40, "--list"])
def test_what_is_no_commit_gives_nothing(commit, tmp_path):
    assert unpack(commit, tmp_path) is None
    assert not list(tmp_path.iterdir())


def test_without_git_there_is_no_release(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert unpack(RELEASE, tmp_path) is None
