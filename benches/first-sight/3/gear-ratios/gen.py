"""Print a random input for gear-ratios: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
rows, cols = (2000, 2000) if large else (rng.randint(3, 14), rng.randint(3, 14))
for _ in range(rows):
    row = ""
    while len(row) < cols:
        if rng.random() < 0.2:
            row += str(rng.randint(1, 999))
        row += rng.choice("***#+$-/") if rng.random() < 0.2 else "."
    print(row[:cols])
