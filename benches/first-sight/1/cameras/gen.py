"""Print an office with walls and cameras."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
height, width = (10, 10) if large else (rng.randint(2, 8), rng.randint(2, 8))
office: list[int] = rng.choices([0, 6], [6, 1], k=height * width)
for place in rng.sample(range(height * width), 10 if large else rng.randint(0, min(6, height * width))):
    office[place] = rng.randint(1, 5)
print(height, width)
for row in range(height):
    print(*office[row * width : (row + 1) * width])
