"""Prints an input for cave-paintings: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": 0, "max": 1000, "large": 2200}[size]
    rows, cols = side or rng.randint(3, 10), side or rng.randint(3, 10)
    rock = 0.4 if side else rng.uniform(0.1, 0.6)
    print(rows, cols)
    print("#" * cols)
    for _ in range(rows - 2):
        print("#" + "".join(rng.choices("#.", [rock, 1 - rock], k=cols - 2)) + "#")
    print("#" * cols)


if __name__ == "__main__":
    main()
