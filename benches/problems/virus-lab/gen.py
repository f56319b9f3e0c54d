"""Usage: python3 gen.py SEED small|max|large"""

import random
import sys

if len(sys.argv) != 3 or sys.argv[2] not in ("small", "max", "large"):
    sys.exit(__doc__)
rng = random.Random(int(sys.argv[1]))
size = sys.argv[2]

if size == "small":
    rows, cols = rng.randint(3, 6), rng.randint(3, 6)
    viruses = min(rng.choice([2, 2, 2, 3, 4, 10]), rows * cols - 3)
    walls = min(int(rows * cols * rng.choice([0, 0.15, 0.3, 0.5])), rows * cols - 3 - viruses)
elif size == "max":
    rows, cols, viruses, walls = 8, 8, 2, rng.randint(0, 2)
else:
    rows, cols, viruses, walls = 14, 14, 6, 45

cells = [2] * viruses + [1] * walls + [0] * (rows * cols - viruses - walls)
rng.shuffle(cells)
print(rows, cols)
for r in range(rows):
    print(*cells[r * cols : (r + 1) * cols])
