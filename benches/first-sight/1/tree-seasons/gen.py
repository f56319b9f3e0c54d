"""Print a plot, what each cell is fed in winter, and trees on different cells."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large: bool = sys.argv[2] == "large"
side: int = 20 if large else rng.randint(2, 6)
trees: int = rng.randint(side * side // 2, side * side)
print(side, trees, 1000 if large else rng.randint(1, 40))
for _ in range(side):
    print(*(rng.randint(1, 100) for _ in range(side)))
for place in rng.sample(range(side * side), trees):
    print(place // side + 1, place % side + 1, rng.randint(1, 10))
