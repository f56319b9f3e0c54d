"""Print a random input for asteroids: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
side = 70 if large else rng.randint(3, 14)
rocks = set(rng.sample(range(side * side), side * side * 2 // 5))
print(200 if large else rng.randint(1, len(rocks) - 1))
for r in range(side):
    print("".join("#" if r * side + c in rocks else "." for c in range(side)))
