"""Prints an input for microbe-dish: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 30 if large else rng.randint(2, 15)
    drops = 3000 if large else rng.randint(1, 50)
    longest = 12 if large else rng.randint(1, side)
    print(side, drops)
    for _ in range(drops):
        width, height = rng.randint(1, longest), rng.randint(1, longest)
        x, y = rng.randint(0, side - width), rng.randint(0, side - height)
        print(x, y, x + width, y + height)


if __name__ == "__main__":
    main()
