"""Prints a random garden of patches of plants: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (2400, 2400) if large else (rng.randint(1, 12), rng.randint(1, 12))
    plants = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: 26 if large else rng.randint(2, 5)]
    row = rng.choices(plants, k=cols)
    for _ in range(rows):
        for c in range(cols):
            roll = rng.random()
            if roll < (0.03 if large else 0.3):
                row[c] = rng.choice(plants)
            elif roll < 0.55 and c > 0:
                row[c] = row[c - 1]
        print("".join(row))


if __name__ == "__main__":
    main()
