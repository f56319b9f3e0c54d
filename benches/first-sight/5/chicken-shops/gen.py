"""Prints a random city of houses and chicken shops."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
side = 50 if large else rng.randint(4, 10)
shops = 20 if large else rng.randint(1, 8)
houses = 100 if large else rng.randint(1, 2 * side)
print(side, 9 if large else rng.randint(1, shops))
city = [1] * houses + [2] * shops + [0] * (side * side - houses - shops)
rng.shuffle(city)
for row in range(side):
    print(*city[row * side : (row + 1) * side])
