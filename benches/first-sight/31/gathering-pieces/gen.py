"""Prints an input for gathering-pieces: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": rng.randint(1, 4), "max": 1, "large": 150}[size]
    print(cases)
    for _ in range(cases):
        pieces = rng.sample(range(25), rng.randint(1, 5) if size == "small" else 5)
        if size == "max":
            pieces = [0, 4, 20, 24, rng.choice([1, 2, 3, 12])]
        for r in range(5):
            print("".join("*" if r * 5 + c in pieces else "." for c in range(5)))


if __name__ == "__main__":
    main()
