"""What keeps one guest, or one stranger, from spoiling the game for the rest."""

import asyncio
import hmac
import secrets
import time
from collections import Counter

from game.net.protocol import NetworkError

_CODE_LETTERS = "ACDEFHJKMNPRTUVWXY3479"
"""None is easily taken for another."""
_WRONG_CODE_SECONDS = 1.0
_MOST_IN_LINE = 32


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(5))


def plain_code(text: str) -> str:
    """A code as it is compared.

    >>> plain_code(" ab3-7k ")
    'AB37K'
    """
    return "".join(text.upper().replace("-", "").split())


class CodeThrottle:
    """The check of join codes.

    It tries those from one address one at a time, and a wrong one holds up the next.

    A right one waits its turn too, or a guesser could tell the wrong ones by their silence.
    """

    def __init__(self, code: str) -> None:
        self._code = plain_code(code).encode()
        self._lines: dict[str, asyncio.Lock] = {}
        self._waiting = Counter[str]()

    async def check(self, address: str, code: str) -> None:
        if self._waiting[address] >= _MOST_IN_LINE:
            raise NetworkError("too many codes are being tried from your address: wait a minute")
        self._waiting[address] += 1
        try:
            async with self._lines.setdefault(address, asyncio.Lock()):
                if not hmac.compare_digest(plain_code(code).encode(errors="replace"), self._code):
                    await asyncio.sleep(_WRONG_CODE_SECONDS)
                    raise NetworkError("that is not the join code: ask the host for it")
        finally:
            self._waiting[address] -= 1
            if not self._waiting[address]:
                del self._waiting[address], self._lines[address]


class Allowance:
    """A rate limit: so many at once, and after that so many a second."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self.rate = burst, rate
        self._left, self._read = burst, time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._read) * self.rate)
        self._read = now
        if allowed := self._left >= 1:
            self._left -= 1
        return allowed
