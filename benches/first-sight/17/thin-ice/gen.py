"""Prints an input for thin-ice: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(8 if large else 4):
        width, height = (90, 90) if large else (rng.randint(1, 12), rng.randint(1, 12))
        share = 0.7 if large else rng.uniform(0.2, 0.9)
        print(width, height, sep="\n")
        # Lanes of water keep each floe within 5 by 5, which bounds the number of walks.
        for r in range(height):
            print(*(int(r % 6 < 5 and c % 6 < 5 and rng.random() < share) for c in range(width)))
    print(0, 0, sep="\n")


if __name__ == "__main__":
    main()
