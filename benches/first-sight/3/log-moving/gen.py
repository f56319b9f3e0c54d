"""Print a random input for log-moving: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
side = 1200 if large else rng.randint(6, 12)
grid = [rng.choices("01", (92, 8), k=side) for _ in range(side)]
for mark, middle in (("B", 1), ("E", side - 2)):
    across = middle if large else rng.randint(1, side - 2)
    dr, dc = rng.choice([(0, 1), (1, 0)])
    for k in (-1, 0, 1):
        grid[middle + dr * k][across + dc * k] = mark
print(side)
print("\n".join("".join(row) for row in grid))
