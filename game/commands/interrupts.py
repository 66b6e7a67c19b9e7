"""Making Ctrl C end a command promptly, whatever the command is doing."""

import os
import signal
import socket
import time
from threading import Thread

_GRACE_SECONDS = 0.7


def exit_soon_after_ctrl_c(status: int) -> None:
    """Give a command a moment to stop by itself, and then end the process.

    Python raises `KeyboardInterrupt` only between its own instructions, so compiled code would run
    on, and numba's compiler can swallow the exception altogether.
    """
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.detach(), warn_on_full_buffer=False)

    def watch() -> None:
        while heard.recv(1) != bytes([signal.SIGINT]):
            pass
        time.sleep(_GRACE_SECONDS)
        os._exit(status)

    Thread(target=watch, name="interrupts", daemon=True).start()
