"""Prints an input for clap-dance: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height = 70 if large else rng.randint(2, 8)
    low, high = (10, 99) if large else (1, rng.randint(3, 15))
    for _ in range(height):
        print(*(rng.randint(low, high) for _ in range(4)))


if __name__ == "__main__":
    main()
