import errno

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
