"""Prints an input for cloud-forecast: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(24 if large else 6):
        days = 365 if large else rng.randint(1, 25)
        share = rng.choice([0.01, 0.02, 0.04] if large else [0.02, 0.08, 0.15])
        print(days)
        for _ in range(days):
            print(*(int(rng.random() < share) for _ in range(16)))
    print(0)


if __name__ == "__main__":
    main()
