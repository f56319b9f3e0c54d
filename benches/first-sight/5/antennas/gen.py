"""Prints a random map of antennas."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
side = 1200 if large else rng.randint(4, 20)
marks = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" if large else "0aA"
city = [["."] * side for _ in range(side)]
for _ in range(10000 if large else rng.randint(2, 10)):
    city[rng.randrange(side)][rng.randrange(side)] = rng.choice(marks)
print("\n".join("".join(row) for row in city))
