"""Prints an input for fuel-squares: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 800 if large else rng.randint(3, 60)
    print(n, rng.randint(1, 9999))


if __name__ == "__main__":
    main()
