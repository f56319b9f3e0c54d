"""Prints an input for treasure-island: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows = 72 if large else rng.randint(1, 12)
    cols = 72 if large else rng.randint(2, 12)
    land = 0.75 if large else rng.choice([0.3, 0.6, 0.8, 1.0])
    print(rows, cols)
    for _ in range(rows):
        print("".join("L" if rng.random() < land else "W" for _ in range(cols)))


if __name__ == "__main__":
    main()
