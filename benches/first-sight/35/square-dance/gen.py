"""Prints an input for square-dance: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 3, "max": 1, "large": 14}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(1, 7), rng.randint(1, 7)) if size == "small" else (250, 400)
        best = rng.choice([3, 20, 1000000])
        print(rows, cols)
        for _ in range(rows):
            print(" ".join(map(str, rng.choices(range(1, best + 1), k=cols))))


if __name__ == "__main__":
    main()
