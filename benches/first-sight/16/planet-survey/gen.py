"""Prints an input for planet-survey: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (1000, 1000) if large else (rng.randint(1, 10), rng.randint(1, 10))
    areas = 300_000 if large else rng.randint(1, 10)
    print(rows, cols)
    print(areas)
    for _ in range(rows):
        print("".join(rng.choices("JOI", k=cols)))
    for _ in range(areas):
        top, bottom = sorted(rng.randint(1, rows) for _ in range(2))
        left, right = sorted(rng.randint(1, cols) for _ in range(2))
        print(top, left, bottom, right)


if __name__ == "__main__":
    main()
