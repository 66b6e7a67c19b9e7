"""The parts of `tools/fit_halma.py`: self-play, and least squares."""
