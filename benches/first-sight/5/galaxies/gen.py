"""Prints a random sky with some empty rows and columns."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
rows, cols = (800, 800) if large else (rng.randint(2, 14), rng.randint(2, 14))
density = 0.022 if large else 0.25
open_cols = [rng.random() < 0.9 for _ in range(cols)]
sky = [["."] * cols for _ in range(rows)]
for row in sky:
    if rng.random() < 0.9:
        row[:] = ["#" if ok and rng.random() < density else "." for ok in open_cols]
sky[rng.randrange(rows)][rng.randrange(cols)] = "#"
print("\n".join("".join(row) for row in sky))
