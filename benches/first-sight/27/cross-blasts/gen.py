"""Prints an input for cross-blasts: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    small = size == "small"
    cases = {"small": 4, "max": 1, "large": 20}[size]
    print(cases)
    for _ in range(cases):
        side = rng.randint(1, 7) if small else 200
        blasts = rng.randint(1, 10) if small else 150
        strongest = rng.randint(1, 4 if small else 100)
        print(side, blasts)
        for _ in range(side):
            print(*rng.choices(range(1, strongest + 1), k=side))
        for _ in range(blasts):
            print(rng.randint(1, side))


if __name__ == "__main__":
    main()
