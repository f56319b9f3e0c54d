"""Usage: python3 gen.py SEED small|max|large. Prints one keys-and-doors input."""

import random
import sys
from collections.abc import Sequence

ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def render(grid: list[list[str]], held: list[str]) -> list[str]:
    return [f"{len(grid)} {len(grid[0])}"] + ["".join(row) for row in grid] + ["".join(held) or "0"]


def scatter(
    rng: random.Random,
    h: int,
    w: int,
    letters: Sequence[str],
    floor: float,
    wall: float,
    document: float,
    door: float,
    key: float,
) -> list[list[str]]:
    """A random map; the last five arguments are relative weights."""
    symbols = [".", "*", "$"] + [ch.upper() for ch in letters] + list(letters)
    weights = [floor, wall, document]
    weights += [door / len(letters)] * len(letters) + [key / len(letters)] * len(letters)
    return [rng.choices(symbols, weights, k=w) for _ in range(h)]


def small_case(rng: random.Random) -> list[str]:
    h, w = rng.randint(2, 8), rng.randint(2, 8)
    letters = rng.sample(ALPHABET, rng.randint(1, 5))
    grid = scatter(
        rng, h, w, letters, rng.choice([0, 2, 4]), rng.choice([1, 3, 5]), 2, rng.choice([2, 4]), rng.choice([0.3, 1])
    )
    sealed = rng.choice([0, 0.5, 0.8])
    for r in range(h):
        for c in range(w):
            if (r in (0, h - 1) or c in (0, w - 1)) and rng.random() < sealed:
                grid[r][c] = rng.choice(["*", "*", rng.choice(letters).upper()])
    return render(grid, [ch for ch in letters if rng.random() < 0.15])


def chained_case(rng: random.Random, n: int) -> list[str]:
    """A hall full of doors above a corridor of alcoves.

    Each alcove holds the key to the one before it, so a solver that starts over
    after new keys crosses the hall once per letter.
    """
    chain = rng.sample(ALPHABET, 26)[: rng.randint(22, 26)]
    grid = scatter(rng, n - 5, n, ALPHABET, 55, 15, 10, 20, 0)
    corridor, doors, keys = ["."] * (n - 1) + ["*"], ["*"] * n, ["*"] * n
    for i, letter in enumerate(chain):
        column = 3 * (len(chain) - i)
        doors[column] = chain[i - 1].upper() if i else "."
        keys[column] = letter
    return render(grid + [["*"] * n, corridor, doors, keys, ["*"] * n], [])


def scattered_case(rng: random.Random, n: int) -> list[str]:
    """Doors everywhere and about 60 keys, so the reachable part grows in stages."""
    grid = scatter(rng, n, n, ALPHABET, 50, rng.randint(15, 28), 10, 20, 6000 / (n * n))
    return render(grid, rng.sample(ALPHABET, rng.randint(8, 16)))


def join(cases: list[list[str]]) -> list[str]:
    return [str(len(cases))] + [line for case in cases for line in case]


def small(rng: random.Random) -> list[str]:
    return join([small_case(rng) for _ in range(rng.randint(1, 4))])


def maximum(rng: random.Random) -> list[str]:
    return join([(scattered_case if i % 4 == 3 else chained_case)(rng, 100) for i in range(100)])


def large(rng: random.Random) -> list[str]:
    return join([(scattered_case if i % 4 == 3 else chained_case)(rng, 1000) for i in range(12)])


def main() -> None:
    sizes = {"small": small, "max": maximum, "large": large}
    if len(sys.argv) != 3 or sys.argv[2] not in sizes:
        sys.exit(__doc__)
    print("\n".join(sizes[sys.argv[2]](random.Random(int(sys.argv[1])))))


if __name__ == "__main__":
    main()
