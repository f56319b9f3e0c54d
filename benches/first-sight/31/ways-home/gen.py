"""Prints an input for ways-home: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": rng.randint(2, 6), "max": 1, "large": 500}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(1, 5), rng.randint(1, 5)) if size == "small" else (5, 5)
        blocked = {"small": 10, "max": 0, "large": 3}[size]
        field = [rng.choices("T.", [blocked, 100 - blocked], k=cols) for _ in range(rows)]
        field[-1][0] = field[0][-1] = "."
        length = rng.randrange(rows + cols - 1, rows * cols + 1, 2)
        print(rows, cols, 25 if size == "max" else length)
        for row in field:
            print("".join(row))


if __name__ == "__main__":
    main()
