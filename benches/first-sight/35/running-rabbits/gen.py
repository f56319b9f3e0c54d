"""Prints an input for running-rabbits: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": 5, "max": 100, "large": 25000}[size]):
        side = rng.randint(2, 5 if size == "small" else 20)
        print(side)
        for _ in range(2):
            print(rng.choice("NSEW"), rng.randint(1, side - 1), rng.randint(1, 12))
        print(rng.randint(1, 30) if size == "small" else 200)
    print(0)


if __name__ == "__main__":
    main()
