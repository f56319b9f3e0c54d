"""Print a random input for taxi: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
side = 150 if large else rng.randint(4, 9)
cells = [(r, c) for r in range(1, side + 1) for c in range(1, side + 1)]
walls = set(rng.sample(cells, len(cells) // 5))
free = [p for p in cells if p not in walls]
if large:
    # Keep to the cells that the middle one reaches, so that every ride takes place.
    unseen = set(free)
    free = [free[len(free) // 2]]
    unseen.remove(free[0])
    for r, c in free:
        for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if near in unseen:
                unseen.remove(near)
                free.append(near)
riders = 1100 if large else rng.randint(1, 6)
print(side, riders, 500000 if large else rng.randint(5, 40))
for r in range(1, side + 1):
    print(*(int((r, c) in walls) for c in range(1, side + 1)))
print(*rng.choice(free))
for start in rng.sample(free, riders):
    print(*start, *next(p for p in rng.sample(free, 2) if p != start))
