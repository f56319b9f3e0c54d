"""Prints an input for query-points: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    m, n, k, top = {
        "small": (rng.randint(2, 7), rng.randint(2, 7), rng.randint(1, 10), 12),
        "max": (250, 400, 10_000, 10**6),
        "large": (900, 900, 100_000, 10**6),
    }[size]
    print(m, n)
    for _ in range(m):
        print(*rng.choices(range(1, top + 1), k=n))
    print(k)
    print(*rng.choices(range(1, top + 1), k=k))


if __name__ == "__main__":
    main()
