"""Prints an input for bouncy-ball: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases, low, high = {"small": (10, 2, 8), "max": (2, 150, 158), "large": (2500, 80, 158)}[size]
    print(cases)
    for _ in range(cases):
        n, m = rng.randint(low, high), rng.randint(low, high)
        places = [rng.randint(1, side) for side in (n, m, n, m)]
        print(n, m, *places, rng.choice(["DR", "DL", "UR", "UL"]))


if __name__ == "__main__":
    main()
