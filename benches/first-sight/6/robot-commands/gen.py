"""Write an input for robot-commands: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (800, 800) if large else (rng.randint(4, 12), rng.randint(4, 12))
    grid = [rng.choices("01", [4, 1], k=cols) for _ in range(rows)]
    ends = [(rng.randrange(rows), rng.randrange(cols)) for _ in range(2)]
    if large:
        ends = [(5, 5), (rows - 6, cols - 6)]
    for r, c in ends:
        grid[r][c] = "0"
    print(rows, cols)
    print("\n".join(" ".join(row) for row in grid))
    for r, c in ends:
        print(r + 1, c + 1, rng.randint(1, 4))


if __name__ == "__main__":
    main()
