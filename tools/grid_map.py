"""Conquest maps of any size, for benchmarks and tests."""


def grid_map(columns: int, rows: int) -> str:
    """The text of a Domination map whose territories lie in a grid, a continent to a row."""
    cells = {(x, y): y * columns + x + 1 for y in range(rows) for x in range(columns)}
    lines = ["[continents]", *(f"Row_{y} 3 red" for y in range(rows)), "[countries]"]
    lines += [f"{n} Field_{n} {y + 1} {40 * x} {40 * y}" for (x, y), n in cells.items()]
    lines.append("[borders]")
    for (x, y), n in cells.items():
        near = [cells.get(cell) for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]
        lines.append(" ".join(map(str, [n, *filter(None, near)])))
    return "\n".join(lines)
