"""Prints an input for eye-contact: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    side = {"small": 0, "max": 2000, "large": 2100}[size]
    rows, cols = side or rng.randint(2, 8), side or rng.randint(2, 8)
    field = [rng.choices(".#^v<>", [85, 14, 0.25, 0.25, 0.25, 0.25], k=cols) for _ in range(rows)]
    # Nobody stands near the two ends, or looks along their rows or columns.
    margin = 60 if side else 1
    for r, c, mark in ((0, 0, "S"), (rows - 1, cols - 1, "G")):
        for y in range(rows):
            if field[y][c] in "^v":
                field[y][c] = "."
        field[r] = ["." if tile in "<>" else tile for tile in field[r]]
        for y in range(max(0, r - margin + 1), min(rows, r + margin)):
            for x in range(max(0, c - margin + 1), min(cols, c + margin)):
                if field[y][x] != "#" or abs(y - r) + abs(x - c) < 5:
                    field[y][x] = "."
        field[r][c] = mark
    if not side and rows > 2 and cols > 2:
        field[rng.randrange(1, rows - 1)][rng.randrange(1, cols - 1)] = rng.choice("^v<>")
    print(rows, cols)
    print("\n".join("".join(row) for row in field))


if __name__ == "__main__":
    main()
