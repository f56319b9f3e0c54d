"""Prints an input for lowered-heights: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases, side = {"small": (rng.randint(1, 4), 0), "max": (1, 100), "large": (2, 70)}[size]
    highest = 10**15 if side else rng.choice([3, 20, 10**15])
    print(cases)
    for _ in range(cases):
        rows, cols = side or rng.randint(1, 6), side or rng.randint(1, 6)
        heights = [[rng.randint(1, highest) for _ in range(cols)] for _ in range(rows)]
        if side:
            heights[0][0] = highest
        print(rows, cols)
        for row in heights:
            print(*row)


if __name__ == "__main__":
    main()
