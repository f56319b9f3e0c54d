"""Prints an input for contain-virus: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 600 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        rows, cols = (50, 50) if large else (rng.randint(1, 12), rng.randint(1, 12))
        share = rng.uniform(0.002, 0.05) if large else rng.uniform(0.03, 0.4)
        print(rows, cols)
        for _ in range(rows):
            print(" ".join("1" if rng.random() < share else "0" for _ in range(cols)))


if __name__ == "__main__":
    main()
