"""A stretch of slow network on loopback, for benchmarks."""

import asyncio
import time
from contextlib import suppress
from threading import Thread

from game.net.addresses import LOOPBACK, Address


class ShapedLink:
    """A relay that delays what it carries, half of the round trip each way, and counts it."""

    def __init__(self, target: Address, round_trip: float, bits_a_second: float) -> None:
        self._target, self._delay, self._rate = target, round_trip / 2, bits_a_second / 8
        self.bytes_down = 0
        self.is_lost = False
        """While it is, a connection that tries to send falls silent for good."""
        self._free_at = {True: 0.0, False: 0.0}
        """For down and for up. All connections share the one wire."""
        self._deliveries = set[asyncio.Task[None]]()
        """One that has fallen silent would otherwise be collected, and its socket closed."""
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._join, LOOPBACK, 0)
        self._server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.address = Address(*self._server.sockets[0].getsockname())

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._server.close)
        for task in list(self._deliveries):
            self._loop.call_soon_threadsafe(task.cancel)

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(2 * self._delay)  # TCP's handshake
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection(*self._target)
            up = self._carry(reader, far_writer, is_down=False)
            await asyncio.gather(up, self._carry(far_reader, writer, is_down=True))

    async def _carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, *, is_down: bool
    ) -> None:
        on_the_way = asyncio.Queue[tuple[float, bytes]]()

        async def deliver() -> None:
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - time.monotonic())
                if not data:
                    return sink.close()
                sink.write(data)

        delivering, data = asyncio.create_task(deliver()), b"?"
        self._deliveries.add(delivering)
        while data:
            data = await source.read(16384)
            if self.is_lost:
                break
            self.bytes_down += len(data) * is_down
            sent_at = max(time.monotonic(), self._free_at[is_down]) + len(data) / self._rate
            self._free_at[is_down] = sent_at
            on_the_way.put_nowait((sent_at + self._delay, data))
        await asyncio.wait([delivering])
