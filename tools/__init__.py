"""Scripts that build the art, maps and sounds, and the benchmarks."""
