"""Print a count of cases, then tanks of sixteen fish with their headings."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
cases: int = 50000 if large else 10
print(cases)
for _ in range(cases):
    fish: list[int] = rng.sample(range(1, 17), 16)
    for row in range(4):
        print(*(f"{number} {rng.randint(1, 8)}" for number in fish[row * 4 : row * 4 + 4]))
