"""Prints an input for diagonal-tiles: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (250, 250) if large else (rng.randint(1, 14), rng.randint(1, 14))
    for _ in range(height):
        print("".join(rng.choices("#.", k=width)))


if __name__ == "__main__":
    main()
