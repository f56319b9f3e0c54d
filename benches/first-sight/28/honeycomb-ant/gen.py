"""Prints an input for honeycomb-ant: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases, least, most = {"small": (3, 1, 15), "max": (1, 21, 22), "large": (12, 21, 22)}[size]
    print(cases)
    for _ in range(cases):
        print(rng.randint(least, most))


if __name__ == "__main__":
    main()
