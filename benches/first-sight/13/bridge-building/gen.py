"""Prints an input for bridge-building: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 2200 if large else rng.randint(4, 20)
    plot = 44 if large else rng.randint(2, n // 2)
    gap = 5 if large else rng.randint(1, plot - 1)
    land = [[0] * n for _ in range(n)]
    # Each island is a random walk in a plot of its own, so there are at least two.
    plots = [(r, c) for r in range(0, n - plot + 1, plot) for c in range(0, n - plot + 1, plot)]
    for top, left in rng.sample(plots, len(plots) * 3 // 4 if large else rng.randint(2, len(plots))):
        side = plot - gap
        r, c = rng.randrange(side), rng.randrange(side)
        for _ in range(rng.randint(1, 2 * side * side)):
            land[top + r][left + c] = 1
            dr, dc = rng.choice([(-1, 0), (1, 0), (0, -1), (0, 1)])
            if 0 <= r + dr < side and 0 <= c + dc < side:
                r, c = r + dr, c + dc
    print(n)
    for row in land:
        print(" ".join(map(str, row)))


if __name__ == "__main__":
    main()
