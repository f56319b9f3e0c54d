"""Prints an input for film-layers: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 80 if large else rng.randint(1, 6)
    print(cases)
    for _ in range(cases):
        depth = 13 if large else rng.randint(3, 9)
        width = 20 if large else rng.randint(1, 10)
        print(depth, width, rng.randint(3, 8) if large else rng.randint(1, depth))
        for _ in range(depth):
            print(*rng.choices((0, 1), k=width))


if __name__ == "__main__":
    main()
