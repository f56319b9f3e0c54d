"""Usage: python3 gen.py SEED small|max|large. Prints one climb-larger input."""

import random
import sys
from collections.abc import Sequence

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def render(grid: Sequence[Sequence[int]], r: int, c: int) -> list[str]:
    return [f"{len(grid)} {r + 1} {c + 1}"] + [" ".join(map(str, row)) for row in grid]


def small(rng: random.Random) -> list[str]:
    n = rng.choice([1, 2, 3, 3, 4, 4, 5, 5, 6, 6])
    r, c = rng.randrange(n), rng.randrange(n)
    if rng.random() < 0.5:
        top = rng.choice([2, 3, 9, 100])
        grid = [[rng.randint(1, top) for _ in range(n)] for _ in range(n)]
    else:  # a noisy slope rising away from the start: longer walks, many choices
        grid = [[2 * (abs(i - r) + abs(j - c)) + rng.randint(1, 4) for j in range(n)] for i in range(n)]
    return render(grid, r, c)


def maximum(rng: random.Random) -> list[str]:
    """A staircase holding 1..100, the longest walk the limits allow, amid noise."""
    n = 100
    grid = [[rng.randint(1, 100) for _ in range(n)] for _ in range(n)]
    vertical, horizontal = rng.randint(0, 1), rng.randint(2, 3)
    start = (n - 1 if vertical == 0 else 0, n - 1 if horizontal == 2 else 0)
    r, c = start
    for value in range(1, 100):
        grid[r][c] = value
        chosen = rng.choice([vertical, horizontal])
        for dr, dc in STEPS[:chosen]:
            if 0 <= r + dr < n and 0 <= c + dc < n and grid[r + dr][c + dc] > value:
                grid[r + dr][c + dc] = rng.randint(1, value)
        r, c = r + STEPS[chosen][0], c + STEPS[chosen][1]
    grid[r][c] = 100
    return render(grid, *start)


def large(rng: random.Random) -> list[str]:
    """Values rise along a snake through the columns, so every cell is visited."""
    n = 1550
    columns, value = [], 0
    for c in range(n):
        column = []
        for rise in rng.choices([1, 2, 3], k=n):
            value += rise
            column.append(value)
        columns.append(column[::-1] if c % 2 else column)
    if rng.random() < 0.5:
        return render(list(zip(*columns[::-1], strict=True)), 0, n - 1)
    return render(list(zip(*columns, strict=True)), 0, 0)


def main() -> None:
    sizes = {"small": small, "max": maximum, "large": large}
    if len(sys.argv) != 3 or sys.argv[2] not in sizes:
        sys.exit(__doc__)
    print("\n".join(sizes[sys.argv[2]](random.Random(int(sys.argv[1])))))


if __name__ == "__main__":
    main()
