"""Write an input for sea-cucumbers: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (230, 230) if large else (rng.randint(3, 14), rng.randint(3, 14))
    grid = [rng.choices(".>v", [2, 1, 1], k=cols) for _ in range(rows)]
    # A full row and a full column never move, so both herds come to rest.
    wall = rng.randrange(cols)
    for row in grid:
        row[wall] = "v"
    grid[rng.randrange(rows)] = [">"] * cols
    print("\n".join("".join(row) for row in grid))


if __name__ == "__main__":
    main()
