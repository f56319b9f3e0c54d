"""Prints an input for lamp-circuit: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    side = {"small": 0, "max": 500, "large": 2000}[sys.argv[2]]
    rows, cols = side or rng.randint(1, 9), side or rng.randint(1, 9)
    if (rows + cols) % 2 == 1 and rng.random() < 0.7:
        cols += 1
    print(rows, cols)
    for _ in range(rows):
        print("".join(rng.choices("/\\", k=cols)))


if __name__ == "__main__":
    main()
