"""Print a random input for ladders: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
lines, height = (10, 28) if large else (rng.randint(2, 6), rng.randint(2, 8))
rungs: list[tuple[int, int]] = []
for _ in range(20 if large else rng.randint(0, 14)):
    r, c = rng.randint(1, height), rng.randint(1, lines - 1)
    if all((r, c + d) not in rungs for d in (-1, 0, 1)):
        rungs.append((r, c))
print(lines, len(rungs), height)
for rung in rungs:
    print(*rung)
