"""Prints an input for grid-happiness: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 5, "max": 1, "large": 200}[size]
    print(cases)
    for _ in range(cases):
        m, n = (rng.randint(1, 4), rng.randint(1, 4)) if size == "small" else (5, 5)
        least = {"small": 0, "max": 6, "large": 4}[size]
        print(m, n, *(min(m * n, rng.randint(least, 6)) for _ in range(2)))


if __name__ == "__main__":
    main()
