"""Prints a number of jumps and a random field of obstacles."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
width, height = (400, 400) if large else (rng.randint(1, 12), rng.randint(1, 12))
density = 0.2 if large else rng.uniform(0.1, 0.5)
field = [[int(rng.random() < density) for _ in range(width)] for _ in range(height)]
field[0][0] = field[-1][-1] = 0
print(30 if large else rng.randint(0, 4))
print(width, height)
for row in field:
    print(*row)
