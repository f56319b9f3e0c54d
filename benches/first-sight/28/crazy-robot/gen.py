"""Prints an input for crazy-robot: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 5, "max": 1, "large": 10}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(1, 8), rng.randint(1, 8)) if size == "small" else (1000, 1000)
        if size == "small":
            land = [rng.choices("#.", [1, 2], k=cols) for _ in range(rows)]
        else:
            # One winding corridor, so that the marks spread far, and a few gaps that stop them.
            land = [["#" if r % 2 else "."] * cols for r in range(rows)]
            for r in range(1, rows, 2):
                land[r][-1 if r % 4 == 1 else 0] = "."
            for _ in range(rng.randint(0, 2)):
                land[rng.randrange(rows)][rng.randrange(cols)] = "."
        land[rng.randrange(rows)][rng.randrange(cols)] = "L"
        print(rows, cols)
        for row in land:
            print("".join(row))


if __name__ == "__main__":
    main()
