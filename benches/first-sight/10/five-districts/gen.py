"""Prints an input for five-districts: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 33 if large else rng.randint(5, 20)
    print(n)
    for _ in range(n):
        print(*(rng.randint(1, 100) for _ in range(n)))


if __name__ == "__main__":
    main()
