"""Prints an input for star-turns: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 10 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        side = 499 if large else 2 * rng.randint(0, 5) + 1
        print(side, 45 * rng.randint(-8, 8))
        for _ in range(side):
            print(" ".join(map(str, rng.choices(range(1, 1_000_001), k=side))))


if __name__ == "__main__":
    main()
