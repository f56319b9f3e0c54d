"""Prints an input for lattice-animals: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(200 if large else 8):
        n = rng.randint(1, 11 if large else 8)
        print(n, rng.randint(1, n), rng.randint(1, n))


if __name__ == "__main__":
    main()
