"""Prints an input for pizza-cuts: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 80 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        rows, cols = (50, 50) if large else (rng.randint(1, 9), rng.randint(1, 9))
        share = rng.uniform(0.05, 0.7)
        print(rows, cols, rng.randint(7, 10) if large else rng.randint(1, 5))
        for _ in range(rows):
            print("".join("A" if rng.random() < share else "." for _ in range(cols)))


if __name__ == "__main__":
    main()
