"""Prints an input for fruit-children: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    n = {"small": rng.randint(2, 8), "max": 1000, "large": 2200}[size]
    print(n)
    for _ in range(n):
        print(*rng.choices(range(1001), k=n))


if __name__ == "__main__":
    main()
