"""Prints an input for board-cuts: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 2, "max": 1, "large": 300}[size]
    print(cases)
    for _ in range(cases):
        print({"small": rng.randint(2, 5), "max": 14, "large": rng.randint(8, 14)}[size])
        for _ in range(8):
            print(*rng.choices(range(100), k=8))


if __name__ == "__main__":
    main()
