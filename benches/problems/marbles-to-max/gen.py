"""Usage: python3 gen.py SEED small|max|large. Prints one marbles-to-max input."""

import random
import sys
from collections.abc import Iterable, Sequence


def render(grid: Sequence[Sequence[int]], marbles: list[tuple[int, int]], seconds: int) -> list[str]:
    lines = [f"{len(grid)} {len(marbles)} {seconds}"]
    lines += [" ".join(map(str, row)) for row in grid]
    return lines + [f"{r + 1} {c + 1}" for r, c in marbles]


def random_case(rng: random.Random, n: int, count: int, seconds: int, top: int) -> list[str]:
    grid = [[rng.randint(1, top) for _ in range(n)] for _ in range(n)]
    marbles = [divmod(cell, n) for cell in rng.sample(range(n * n), count)]
    return render(grid, marbles, seconds)


def small(rng: random.Random) -> list[str]:
    n = rng.randint(2, 7)
    count = rng.choice([rng.randint(1, n * n), rng.randint(n, n * n), rng.randint(1, 2 * n)])
    seconds = rng.choice([1, 1, 2, 2, 3, 4, rng.randint(1, 100)])
    return random_case(rng, n, count, seconds, rng.choice([1, 2, 2, 3, 3, 9, 100]))


def maximum(rng: random.Random) -> list[str]:
    """A full board on which many marbles last all 100 seconds.

    Random values leave very few. Hill-climbing on single values raises the number
    of cells that are each other's target and that no third marble enters.
    """
    n = 20
    grid = [[rng.randint(1, 100) for _ in range(n)] for _ in range(n)]
    cells = [(r, c) for r in range(n) for c in range(n)]
    around = {
        (r, c): [(i, j) for i, j in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= i < n and 0 <= j < n]
        for r, c in cells
    }
    target = {}

    def aim(some: Iterable[tuple[int, int]]) -> None:
        for cell in some:
            target[cell] = max(around[cell], key=lambda p: grid[p[0]][p[1]])

    def score(some: Iterable[tuple[int, int]]) -> int:
        return sum(target[target[p]] == p and sum(target[q] == p for q in around[p]) == 1 for p in some)

    aim(cells)
    for _ in range(8000):
        r, c = rng.choice(cells)
        affected = {q for p in around[r, c] for q in [p] + around[p]}
        before, old = score(affected), grid[r][c]
        grid[r][c] = rng.randint(1, 100)
        aim(around[r, c])
        if score(affected) < before:
            grid[r][c] = old
            aim(around[r, c])
    rng.shuffle(cells)
    return render(grid, cells, 100)


def large(rng: random.Random) -> list[str]:
    return random_case(rng, 500, 125000, 3000, 100)


def main() -> None:
    sizes = {"small": small, "max": maximum, "large": large}
    if len(sys.argv) != 3 or sys.argv[2] not in sizes:
        sys.exit(__doc__)
    print("\n".join(sizes[sys.argv[2]](random.Random(int(sys.argv[1])))))


if __name__ == "__main__":
    main()
