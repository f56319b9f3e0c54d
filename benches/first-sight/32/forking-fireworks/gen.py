"""Prints an input for forking-fireworks: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 3, "max": 1, "large": 16}[size]
    print(cases)
    for _ in range(cases):
        levels = rng.randint(1, 8) if size == "small" else 30
        print(levels)
        print(*(rng.randint(1, 5) for _ in range(levels)))


if __name__ == "__main__":
    main()
