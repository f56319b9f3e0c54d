"""Prints an input for exam-seats: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 5, "max": 60, "large": 6000}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(1, 6), rng.randint(1, 6)) if size == "small" else (8, 8)
        broken = rng.uniform(0, 0.4)
        print(rows, cols)
        for _ in range(rows):
            print("".join(rng.choices("#.", [broken, 1 - broken], k=cols)))


if __name__ == "__main__":
    main()
