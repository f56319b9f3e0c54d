"""Prints an input for peaceful-bishops: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 100 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        side = 10 if large else rng.randint(1, 8)
        density = rng.uniform(0.6 if large else 0.1, 1)
        print(side)
        for _ in range(side):
            print(*(int(rng.random() < density) for _ in range(side)))


if __name__ == "__main__":
    main()
