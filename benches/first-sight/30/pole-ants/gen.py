"""Prints an input for pole-ants: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 4, "max": 5, "large": 60}[size]
    print(cases)
    for _ in range(cases):
        length = rng.randint(1, 20) if size == "small" else 100_000
        n = rng.randint(0, length) if size == "small" else 10_000
        print(length, rng.randint(0, length // 2), n)
        for x in rng.sample(range(length + 1), n):
            print(x, rng.choice("LR"))


if __name__ == "__main__":
    main()
