"""Prints an input for boomerang-wood: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (5, 6) if large else (rng.randint(1, 5), rng.randint(2, 5))
    print(rows, cols)
    for _ in range(rows):
        print(*(rng.randint(1, 100) for _ in range(cols)))


if __name__ == "__main__":
    main()
