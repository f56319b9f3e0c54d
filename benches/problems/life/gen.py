"""Usage: python3 gen.py SEED small|max|large"""

import random
import sys

if len(sys.argv) != 3 or sys.argv[2] not in ("small", "max", "large"):
    sys.exit(__doc__)
rng = random.Random(int(sys.argv[1]))
size = sys.argv[2]

if size == "small":
    rows, cols = (rng.choice([1, 2, 3, 4, 5, 6, 7, 8, 9, 17]) for _ in range(2))
    generations = rng.choice([0, 1, 1, 2, 2, 3, 4, 6, 12])
    density = rng.uniform(0.25, 0.5)
elif size == "max":
    rows, cols, generations, density = 100, 100, 1000, 0.35
else:
    rows, cols, generations, density = 1000, 1000, 1500, 0.35

print(rows, cols, generations)
for _ in range(rows):
    print("".join(rng.choices("#.", [density, 1 - density], k=cols)))
