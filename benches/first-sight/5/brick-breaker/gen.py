"""Prints cases of random stacks of bricks."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
cases = 15 if large else 3
print(cases)
for _ in range(cases):
    balls, width, height = (4, 12, 15) if large else (rng.randint(1, 3), rng.randint(2, 6), rng.randint(2, 8))
    print(balls, width, height)
    tops = [rng.randint(0, height) for _ in range(width)]
    for row in range(height):
        print(*(rng.choice([1, 1, 1, 1, 2, 2, 3, rng.randint(1, 9)]) if row >= top else 0 for top in tops))
