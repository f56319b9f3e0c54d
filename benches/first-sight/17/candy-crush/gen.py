"""Prints an input for candy-crush: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 400 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        rows, cols = (50, 50) if large else (rng.randint(3, 9), rng.randint(3, 9))
        kinds = rng.sample(range(1, 2001), rng.randint(3 if large else 2, 5))
        print(rows, cols)
        for _ in range(rows):
            print(" ".join(map(str, rng.choices(kinds, k=cols))))


if __name__ == "__main__":
    main()
