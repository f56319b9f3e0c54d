"""Prints an input for corner-fields: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 12 if large else 5
    print(cases)
    for _ in range(cases):
        side = 50 if large else rng.randint(1, 8)
        limit = 1000 if large else rng.choice([1, 3, 10])
        print(side)
        for _ in range(side):
            print(*(rng.randint(-limit, limit) for _ in range(side)))


if __name__ == "__main__":
    main()
