"""Print straight bricks that do not overlap, in the air over a floor of at most 10 by 10."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
bricks, side = (15000, 10) if large else (rng.randint(3, 40), rng.randint(3, 5))
taken: set[tuple[int, int, int]] = set()
while bricks:
    low: list[int] = [rng.randrange(side), rng.randrange(side), rng.randint(1, 4400 if large else 40)]
    high: list[int] = low.copy()
    high[rng.choice([0, 0, 1, 1, 2])] += rng.randint(0, 4)
    xs, ys, zs = (range(a, b + 1) for a, b in zip(low, high, strict=False))
    cubes: set[tuple[int, int, int]] = {(x, y, z) for x in xs for y in ys for z in zs}
    if max(high[:2]) < side and not cubes & taken:
        taken |= cubes
        bricks -= 1
        print(",".join(map(str, low)), ",".join(map(str, high)), sep="~")
