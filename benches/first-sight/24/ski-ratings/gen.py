"""Prints an input for ski-ratings: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (700, 700) if large else (rng.randint(1, 9), rng.randint(1, 9))
    top = 10**9 if large else rng.choice([5, 100, 10**9])
    print(rows, cols, rng.randint(1, rows * cols))
    for _ in range(rows):
        print(*(rng.randint(0, top) for _ in range(cols)))
    for _ in range(rows):
        print(*(int(rng.random() < 0.3) for _ in range(cols)))


if __name__ == "__main__":
    main()
