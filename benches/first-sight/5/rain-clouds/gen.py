"""Prints random baskets and cloud moves."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
side, moves = (150, 600) if large else (rng.randint(2, 10), rng.randint(1, 30))
print(side, moves)
for _ in range(side):
    print(*(rng.randint(0, rng.choice([2, 100])) for _ in range(side)))
for _ in range(moves):
    print(rng.randint(1, 8), rng.randint(1, 50))
