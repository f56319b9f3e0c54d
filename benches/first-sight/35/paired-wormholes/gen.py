"""Prints an input for paired-wormholes: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 3, "max": 1, "large": 120}[size]
    print(cases)
    for _ in range(cases):
        holes = 2 * rng.randint(1, 4) if size == "small" else 12
        width, height = rng.randint(6, 10), rng.randint(2, 6)
        print(holes)
        for at in rng.sample(range(width * height), holes):
            print(at % width, at // width)


if __name__ == "__main__":
    main()
