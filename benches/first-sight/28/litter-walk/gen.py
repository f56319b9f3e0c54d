"""Prints an input for litter-walk: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    rows, cols = {"small": (rng.randint(3, 8), rng.randint(3, 8)), "max": (50, 50), "large": (1200, 1200)}[size]
    litter = rng.uniform(0.1, 0.8) if size == "small" else 0.45
    forest = ["g" if rng.random() < litter else "." for _ in range(rows * cols)]
    start, flower = rng.sample(range(rows * cols), 2) if size == "small" else (0, (rows - 1) * cols - 2)
    forest[start], forest[flower] = "S", "F"
    print(rows, cols)
    for r in range(rows):
        print("".join(forest[r * cols : (r + 1) * cols]))


if __name__ == "__main__":
    main()
