"""Prints an input for greedy-panda: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 2200 if large else rng.randint(1, 12)
    most = 9 if large else rng.choice([2, 9, 100, 1_000_000])  # One digit a cell fits the most cells in 10 MB.
    print(n)
    for _ in range(n):
        print(" ".join(map(str, rng.choices(range(1, most + 1), k=n))))


if __name__ == "__main__":
    main()
