"""Prints an input for queen-bee: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 700 if large else rng.randint(2, 8)
    days = 1_000_000 if large else rng.randint(1, 12)
    rim = 2 * side - 1
    print(side, days)
    for _ in range(days):
        low, high = sorted((rng.randint(0, rim), rng.randint(0, rim)))
        print(low, high - low, rim - high)


if __name__ == "__main__":
    main()
