"""Prints an input for scissors-war: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 25 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        rows, cols, days = (100, 100, 100) if large else (rng.randint(1, 9), rng.randint(1, 9), rng.randint(0, 12))
        print(rows, cols, days)
        for _ in range(rows):
            print("".join(rng.choices("RSP", k=cols)))


if __name__ == "__main__":
    main()
