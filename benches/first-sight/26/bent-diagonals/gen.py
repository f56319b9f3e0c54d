"""Prints an input for bent-diagonals: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 8 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        rows, cols = (500, 500) if large else (rng.randint(1, 12), rng.randint(1, 12))
        noise = rng.choice([0.03, 0.1, 0.3, 1.0])
        print(rows, cols)
        for row in range(rows):
            print(*(rng.randrange(3) if rng.random() < noise else row % 2 * 2 for _ in range(cols)))


if __name__ == "__main__":
    main()
