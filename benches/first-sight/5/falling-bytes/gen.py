"""Prints a side, a count K and falling bytes, of which the first K leave a way and the rest cut it."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
side = 700 if large else rng.randint(4, 15)
x = y = 0
way = {(x, y)}
while (x, y) != (side - 1, side - 1):
    options = [(x + 1, y), (x, y + 1)] + ([(x - 1, y), (x, y - 1)] if rng.random() < 0.5 else [])
    x, y = rng.choice([p for p in options if min(p) >= 0 and max(p) < side])
    way.add((x, y))
spots = [(a, b) for a in range(side) for b in range(side)][1:-1]
rng.shuffle(spots)
early = [p for p in spots if p not in way][: side * side // 4]
taken = set(early)
print(side, len(early))
for x, y in early + [p for p in spots if p not in taken]:
    print(f"{x},{y}")
