"""Print buildings with a start and an exit, then the closing line."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
for _ in range(400 if large else 8):
    floors, height, width = (30, 30, 30) if large else (rng.randint(1, 4), rng.randint(1, 5), rng.randint(2, 5))
    cubes: list[str] = rng.choices(".#", [3, 2], k=floors * height * width)
    start, end = rng.sample(range(len(cubes)), 2)
    cubes[start], cubes[end] = "S", "E"
    print(floors, height, width)
    for row in range(floors * height):
        print("".join(cubes[row * width : (row + 1) * width]), end="\n" if (row + 1) % height else "\n\n")
print(0, 0, 0)
