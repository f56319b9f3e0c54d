"""Prints an input for oil-drilling: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 5, "max": 1, "large": 12}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(1, 9), rng.randint(1, 9)) if size == "small" else (500, 500)
        density = rng.uniform(0.2, 0.8)
        print(rows, cols)
        for _ in range(rows):
            print(" ".join(rng.choices("01", [1 - density, density], k=cols)))


if __name__ == "__main__":
    main()
