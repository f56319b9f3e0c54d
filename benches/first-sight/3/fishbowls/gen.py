"""Print a random input for fishbowls: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
bowls = 18000 if large else 4 * rng.randint(1, 10)
print(bowls, rng.randint(1, 10))
print(*(rng.randint(1, 10000 if large else 300) for _ in range(bowls)))
