"""Prints an input for thrown-stones: gen.py SEED small|large."""

import random
import sys


def drop(grid: list[list[str]], c: int) -> bool:
    """Drops a stone into a column, unless its top cell is taken."""
    if grid[0][c] != ".":
        return False
    r = 0
    while r + 1 < len(grid) and grid[r + 1][c] != "X":
        if grid[r + 1][c] == "O":
            free = [n for n in (c - 1, c + 1) if 0 <= n < len(grid[0]) and grid[r][n] == grid[r + 1][n] == "."]
            if not free:
                break
            c = free[0]
        r += 1
    grid[r][c] = "O"
    return True


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (5000, 30) if large else (rng.randint(4, 20), rng.randint(1, 8))
    throws = 30_000 if large else rng.randint(1, rows * cols // 2)
    density = 0.0001 if large else rng.choice([0.0, 0.05, 0.15])
    grid = [["X" if r > rows // 2 and rng.random() < density else "." for _ in range(cols)] for r in range(rows)]
    print(rows, cols)
    print("\n".join("".join(row) for row in grid))
    columns: list[int] = []
    for _ in range(throws):
        column = rng.randrange(cols)
        if large or drop(grid, column):
            columns.append(column + 1)
    print(len(columns))
    print("\n".join(map(str, columns)))


if __name__ == "__main__":
    main()
