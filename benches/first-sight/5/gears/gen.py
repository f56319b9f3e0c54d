"""Prints four random gears and their turns."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
for _ in range(4):
    print("".join(rng.choices("01", k=8)))
turns = 1200000 if large else rng.randint(1, 100)
print(turns)
for _ in range(turns):
    print(rng.randint(1, 4), rng.choice([1, -1]))
