"""Prints random dragon curves that stay on the lattice."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"


def start_ranges(way: int, generation: int) -> tuple[range, range]:
    steps = [way]
    for _ in range(generation):
        steps += [(s + 1) % 4 for s in reversed(steps)]
    xs, ys = [0], [0]
    for s in steps:
        xs.append(xs[-1] + (1, 0, -1, 0)[s])
        ys.append(ys[-1] + (0, -1, 0, 1)[s])
    return range(-min(xs), 101 - max(xs)), range(-min(ys), 101 - max(ys))


starts = {(d, g): start_ranges(d, g) for d in range(4) for g in range(11)}
curves = 100000 if large else rng.randint(1, 20)
print(curves)
for _ in range(curves):
    d, g = rng.randrange(4), rng.randint(7 if large else 0, 10)
    across, down = starts[d, g]
    print(rng.choice(across), rng.choice(down), d, g)
