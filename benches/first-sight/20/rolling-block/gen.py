"""Prints an input for rolling-block: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(14 if large else rng.randint(2, 6)):
        rows, cols = (500, 500) if large else (rng.randint(5, 12), rng.randint(5, 12))
        inside = [["#", *rng.choices(".E#", [82, 10, 8], k=cols - 2), "#"] for _ in range(rows - 2)]
        grid = [["#"] * cols, *inside, ["#"] * cols]
        r, c = rng.randint(1, rows - 3), rng.randint(1, cols - 3)
        dr, dc = rng.choice([(0, 0), (0, 1), (1, 0)])
        grid[r][c] = grid[r + dr][c + dc] = "X"
        while grid[r][c] == "X":
            r, c = rng.randint(1, rows - 2), rng.randint(1, cols - 2)
        grid[r][c] = "O"
        print(rows, cols)
        print("\n".join("".join(row) for row in grid))
    print(0, 0)


if __name__ == "__main__":
    main()
