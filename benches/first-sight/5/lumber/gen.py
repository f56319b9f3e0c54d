"""Prints a random square of open ground, trees and lumberyards."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
side = 100 if large else rng.randint(5, 30)
for _ in range(side):
    print("".join(rng.choices(".|#", [3, 1, 1], k=side)))
