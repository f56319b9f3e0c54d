"""Usage: python3 gen.py SEED small|max|large. Prints one falling-block input."""

import random
import sys


def build(rng: random.Random, n: int, m: int, clear_rows: int, density: float) -> list[str]:
    """The top row is empty, and so are the first clear_rows rows under the block."""
    k = rng.randint(1, n - m + 1)
    lines = [f"{n} {m} {k}", " ".join("0" * n)]
    for r in range(1, n):
        row = rng.choices("01", [1 - density, density], k=n)
        if r < clear_rows:
            row[k - 1 : k - 1 + m] = "0" * m
        lines.append(" ".join(row))
    return lines


def small(rng: random.Random) -> list[str]:
    n = rng.choice([1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7])
    clear_rows = rng.choice([1, rng.randint(1, n)])
    return build(rng, n, rng.randint(1, n), clear_rows, rng.choice([0.1, 0.2, 0.4, 0.8]))


def maximum(rng: random.Random) -> list[str]:
    return build(rng, 100, rng.randint(90, 100), rng.randint(95, 100), 0.3)


def large(rng: random.Random) -> list[str]:
    return build(rng, 3100, rng.randint(2800, 3100), rng.randint(3000, 3100), 0.3)


def main() -> None:
    sizes = {"small": small, "max": maximum, "large": large}
    if len(sys.argv) != 3 or sys.argv[2] not in sizes:
        sys.exit(__doc__)
    print("\n".join(sizes[sys.argv[2]](random.Random(int(sys.argv[1])))))


if __name__ == "__main__":
    main()
