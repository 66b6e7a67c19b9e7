import errno
import sys
from importlib import import_module

import pytest
from numba.core.caching import Cache, IndexDataCacheFile

from game.core.jit import kernel


def double(number):
    return 2 * number


def triple(number):
    return 3 * number


def test_a_kernel_runs_though_the_disk_is_too_full_to_cache_it(monkeypatch):
    attempts = []

    def no_space(*_):
        attempts.append(1)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(IndexDataCacheFile, "save", no_space)
    assert kernel(double)(4) == 8
    assert attempts


def test_a_kernel_runs_though_no_folder_can_hold_a_cache(monkeypatch):
    def nowhere(*_):
        raise RuntimeError("cannot cache function: no locator available")

    monkeypatch.setattr(Cache, "__init__", nowhere)
    assert kernel(triple)(4) == 12


def quadruple(number):
    return 4 * number


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data[:-300] + bytes(200) + data[-100:],
        lambda data: data.replace(b"ELF", b"ORC") if b"ELF" in data else data[1:],
    ],
    ids=["empty", "torn", "zeros", "a hole", "in the code"],
)
def test_a_damaged_cache_is_built_again(monkeypatch, tmp_path, suffix, damage):
    monkeypatch.setattr("numba.core.config.CACHE_DIR", str(tmp_path))
    kernel(quadruple)(1)
    [file] = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(damage(file.read_bytes()))
    assert kernel(quadruple)(2) == 8
    assert (again := kernel(quadruple))(3) == 12
    assert again.stats.cache_hits


def test_a_kernel_is_compiled_again_when_one_that_it_imports_changes(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    caller = "from shared_kernel import size\ndef twice():\n    return 2 * size()\n"
    (tmp_path / "caller.py").write_text(caller)
    for size in (1, 10):
        shared = f"from game.core.jit import inlined\n@inlined\ndef size():\n    return {size}\n"
        (tmp_path / "shared_kernel.py").write_text(shared)
        assert kernel(import_module("caller").twice)() == 2 * size
        del sys.modules["caller"], sys.modules["shared_kernel"]
