"""Prints an input for row-shifts: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 1500 if large else 3
    print(cases)
    for _ in range(cases):
        height, width = (rng.randint(2, 50 if large else 6) for _ in range(2))
        count = 500 if large else rng.randint(1, 20)
        print(height, width, count)
        for _ in range(height):
            print(*rng.choices(range(1, 1_000_001), k=width))
        print(*rng.choices(["Rotate", "ShiftRow"], k=count))


if __name__ == "__main__":
    main()
