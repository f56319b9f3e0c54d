"""Write an input for falling-walls: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 270 if large else 8
    density = 0.08 if large else rng.uniform(0.15, 0.5)
    grid = [rng.choices("#.", [density, 1 - density], k=n) for _ in range(n)]
    grid[-1][0] = grid[0][-1] = "."
    if large:
        for row in grid[-6:]:
            row[:3] = "..."
    print("\n".join("".join(row) for row in grid))


if __name__ == "__main__":
    main()
