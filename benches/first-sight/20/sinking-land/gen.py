"""Prints an input for sinking-land: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (1200, 1200) if large else (rng.randint(1, 12), rng.randint(1, 12))
    highest = 100_000 if large else rng.randint(1, 30)
    print(height, width, highest if large else rng.randint(1, highest + 2))
    for _ in range(height):
        print(*rng.choices(range(1, highest + 1), k=width))


if __name__ == "__main__":
    main()
