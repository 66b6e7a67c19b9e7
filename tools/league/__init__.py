"""A league among the machines of a game, scripted styles and a released master."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in `main`: idle threads would take a core
