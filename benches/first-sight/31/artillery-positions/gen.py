"""Prints an input for artillery-positions: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": rng.randint(1, 4), "max": 1, "large": 14}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(1, 8), rng.randint(1, 7)) if size == "small" else (100, 10)
        hills = rng.randint(0, 60 if size == "small" else 20)
        print(rows, cols)
        for _ in range(rows):
            print("".join(rng.choices("HP", [hills, 100 - hills], k=cols)))


if __name__ == "__main__":
    main()
