"""Prints an input for milkweed-field: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (2100, 2100) if large else (rng.randint(1, 14), rng.randint(1, 14))
    rocky = 0.25 if large else rng.uniform(0, 0.5)
    rows = [["*" if rng.random() < rocky else "." for _ in range(width)] for _ in range(height)]
    x, y = rng.randint(1, width), rng.randint(1, height)
    # Only the squares that the milkweed can reach are left open.
    field = [["*"] * width for _ in range(height)]
    field[height - y][x - 1] = "."
    rows[height - y][x - 1] = "*"
    stack = [(height - y, x - 1)]
    while stack:
        r, c = stack.pop()
        columns = range(max(c - 1, 0), min(c + 2, width))
        for nr in range(max(r - 1, 0), min(r + 2, height)):
            row = rows[nr]
            for nc in columns:
                if row[nc] == ".":
                    row[nc], field[nr][nc] = "*", "."
                    stack.append((nr, nc))
    print(width, height, x, y)
    print("\n".join("".join(row) for row in field))


if __name__ == "__main__":
    main()
