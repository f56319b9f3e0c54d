"""Prints an input for gold-mine: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 150 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        rows, cols = (5, 6) if large else (rng.randint(1, 6), rng.randint(1, 6))
        veins = 25 if large else rng.randint(0, min(rows * cols, 20))
        gold = [rng.randint(1, 100) for _ in range(veins)] + [0] * (rows * cols - veins)
        rng.shuffle(gold)
        print(rows, cols)
        for r in range(rows):
            print(*gold[r * cols : (r + 1) * cols])


if __name__ == "__main__":
    main()
