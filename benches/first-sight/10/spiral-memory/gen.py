"""Prints an input for spiral-memory: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    k = rng.randint(8_000_000, 8_100_000) if large else rng.randint(1, rng.choice([10, 100, 2000]))
    m = rng.randint(900_000_000, 1_000_000_000) if large else rng.randint(2, rng.choice([10, 1000, 1_000_000_000]))
    print(k, m)


if __name__ == "__main__":
    main()
