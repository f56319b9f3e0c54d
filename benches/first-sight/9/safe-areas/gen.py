"""Prints an input for safe-areas: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 400 if large else rng.randint(2, 15)
    top = 100 if large else rng.choice([1, 3, 9, 100])
    print(n)
    for _ in range(n):
        print(*(rng.randint(1, top) for _ in range(n)))


if __name__ == "__main__":
    main()
