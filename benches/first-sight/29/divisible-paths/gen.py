"""Prints an input for divisible-paths: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": rng.randint(1, 5), "max": 1, "large": 30}[size]
    print(cases)
    for _ in range(cases):
        if size == "small":
            height, width, k = rng.randint(1, 8), rng.randint(1, 8), rng.randint(1, 7)
        else:
            height = rng.choice([50, 100, 200, 250, 500, 1000])
            width, k = 50000 // height, 50
        print(height, width, k)
        for _ in range(height):
            print(*rng.choices(range(101), k=width))


if __name__ == "__main__":
    main()
