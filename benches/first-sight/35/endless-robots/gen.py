"""Prints an input for endless-robots: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 4, "max": 1, "large": 2}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(1, 6), rng.randint(2, 6)) if size == "small" else (1000, 1000)
        print(rows, cols)
        for _ in range(rows):
            print("".join(rng.choices("011", k=cols)))
        for r in range(rows):
            upright = "U" * (r > 0) + "D" * (r < rows - 1)
            middle = "".join(rng.choices(upright + "LR", k=cols - 2))
            print(rng.choice(upright + "R") + middle + rng.choice(upright + "L"))


if __name__ == "__main__":
    main()
