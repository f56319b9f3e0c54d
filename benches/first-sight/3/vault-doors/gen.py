"""Print a random input for vault-doors: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
cases = 1500 if large else 60
print(cases)
for _ in range(cases):
    print("".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=12 if large else 8)))
