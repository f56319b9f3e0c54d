"""Prints an input for donkey-tiger: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases, low, high = {"small": (12, 1, 7), "max": (10, 1000, 1000), "large": (120, 700, 1000)}[size]
    for _ in range(cases):
        side = rng.randint(low, high)
        print(side)
        for _ in range(2):
            print(rng.randrange(side), rng.randrange(side), rng.randrange(4))
    print(0)


if __name__ == "__main__":
    main()
