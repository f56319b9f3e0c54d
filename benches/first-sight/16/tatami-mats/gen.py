"""Prints an input for tatami-mats: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height = 5 if large else rng.randint(1, 5)
    width = 6 if large else rng.randint(1, 16 // height)
    long = 11 if large else rng.randint(0, height * width // 2)
    print(height, width, long, height * width - 2 * long)


if __name__ == "__main__":
    main()
