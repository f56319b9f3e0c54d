"""Print a square of black, rainbow and coloured blocks."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
side, colours = (80, 5) if large else (rng.randint(2, 10), rng.randint(1, 5))
print(side, colours)
for _ in range(side):
    print(*(rng.randint(-1, colours) for _ in range(side)))
