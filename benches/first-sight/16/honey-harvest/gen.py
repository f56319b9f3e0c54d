"""Prints an input for honey-harvest: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 13_000 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        side = 10 if large else rng.randint(3, 10)
        print(side, rng.randint(3 if large else 1, min(5, side)), rng.randint(10, 30))
        for _ in range(side):
            print(*rng.choices(range(1, 10), k=side))


if __name__ == "__main__":
    main()
