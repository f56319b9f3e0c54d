"""Prints an input for magnet-table: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 200 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        side = 100 if large else rng.randint(1, 10)
        weights = [rng.randint(1, 12), 1, 1]
        print(side)
        for _ in range(side):
            print(" ".join(rng.choices("012", weights, k=side)))


if __name__ == "__main__":
    main()
