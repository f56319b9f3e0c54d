"""Print a random input for heaters: gen.py SEED small|large."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
rows, cols = (240, 240) if large else (rng.randint(4, 10), rng.randint(4, 10))
cells = [(r, c) for r in range(1, rows + 1) for c in range(1, cols + 1)]
walls = {(r, c, t) for r, c in cells for t in (0, 1) if (c < cols if t else r > 1) and rng.random() < 0.1}
room = dict.fromkeys(cells, 0)
inner = [(r, c) for r, c in cells if 1 < r < rows and 1 < c < cols]
for r, c in rng.sample(inner, 1 + len(inner) // (20 if large else 6)):
    room[r, c] = kind = rng.randint(1, 4)
    walls.discard([(r, c, 1), (r, c - 1, 1), (r, c, 0), (r + 1, c, 0)][kind - 1])
for watched in rng.sample([p for p in cells if not room[p]], 3):
    room[watched] = 5
print(rows, cols, 1000 if large else rng.randint(1, 8))
for r in range(1, rows + 1):
    print(*(room[r, c] for c in range(1, cols + 1)))
print(len(walls))
for wall in sorted(walls):
    print(*wall)
