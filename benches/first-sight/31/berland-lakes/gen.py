"""Prints an input for berland-lakes: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": rng.randint(1, 4), "max": 1, "large": 2000}[size]
    print(cases)
    for _ in range(cases):
        rows, cols = (rng.randint(1, 12), rng.randint(1, 12)) if size == "small" else (50, 50)
        land = [rng.choices("*.", [3, 2], k=cols) for _ in range(rows)]
        # One-cell lakes alone are enough to guarantee k lakes.
        ponds = sum(
            land[r][c] + land[r - 1][c] + land[r + 1][c] + land[r][c - 1] + land[r][c + 1] == ".****"
            for r in range(1, rows - 1)
            for c in range(1, cols - 1)
        )
        print(rows, cols, rng.randint(0, min(ponds, 50)))
        for row in land:
            print("".join(row))


if __name__ == "__main__":
    main()
