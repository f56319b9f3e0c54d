"""Print a random input for tree-house: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
rows, cols = (1600, 1600) if large else (rng.randint(1, 12), rng.randint(1, 12))
for _ in range(rows):
    print("".join(rng.choices("0123456789", k=cols)))
