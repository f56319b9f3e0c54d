"""Prints an input for knight-health: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": 0, "max": 200, "large": 1700}[size]
    rows, cols = side or rng.randint(1, 7), side or rng.randint(1, 7)
    values = range(-1000, 400) if side else range(-9, 7)
    print(rows, cols)
    for _ in range(rows):
        print(" ".join(map(str, rng.choices(values, k=cols))))


if __name__ == "__main__":
    main()
