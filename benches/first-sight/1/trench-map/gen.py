"""Print a table of 512 pixels, which may make the background blink, and an image."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
table: list[str] = rng.choices(".#", k=512)
if large or table[0] == "#":
    table[0], table[511] = "#", "."
height, width = (400, 400) if large else (rng.randint(1, 8), rng.randint(1, 8))
print("".join(table), end="\n\n")
for _ in range(height):
    print("".join(rng.choices(".#", k=width)))
