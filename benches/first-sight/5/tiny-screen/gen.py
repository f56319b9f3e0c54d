"""Prints random orders for the 50 by 6 screen."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
for i in range(700000 if large else rng.randint(5, 60)):
    if i == 0 or rng.random() < (0.00005 if large else 0.25):
        print(f"rect {rng.randint(1, 8)}x{rng.randint(1, 3)}")
    elif rng.random() < 0.5:
        print(f"rotate row y={rng.randrange(6)} by {rng.randint(1, 49)}")
    else:
        print(f"rotate column x={rng.randrange(50)} by {rng.randint(1, 5)}")
