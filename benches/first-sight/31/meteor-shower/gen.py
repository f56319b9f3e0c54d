"""Prints an input for meteor-shower: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": rng.randint(1, 8), "max": 300, "large": 1800}[size]
    # Plus shapes on this lattice tile the plane, so only the far rim is safe.
    spots = [(x, y) for x in range(side + 1) for y in range(side + 1) if (x + 2 * y) % 5 == 0 or x * y == 0]
    extra = {"small": rng.randint(0, 6), "max": 50_000 - len(spots), "large": 200_000}[size]
    spots += [(rng.randint(0, side), rng.randint(0, side)) for _ in range(extra)]
    rng.shuffle(spots)
    print(len(spots))
    for x, y in spots:
        print(x, y, x + y + (rng.randint(0, 8) if size == "small" else rng.randint(2, 400)))


if __name__ == "__main__":
    main()
