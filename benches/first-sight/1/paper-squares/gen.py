"""Print a count of cases, then sheets that are nearly full or hold a few overlapping squares."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
cases: int = 300 if large else 5
print(cases)
for _ in range(cases):
    full: bool = large and rng.random() < 0.5
    sheet: list[list[int]] = [[int(full and rng.random() < 0.97) for _ in range(10)] for _ in range(10)]
    for _ in range(0 if full else rng.randint(0, 9)):
        side: int = rng.randint(1, 5)
        top, left = rng.randint(0, 10 - side), rng.randint(0, 10 - side)
        for row in range(top, top + side):
            sheet[row][left : left + side] = [1] * side
    for line in sheet:
        print(*line)
