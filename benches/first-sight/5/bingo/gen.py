"""Prints random bingo calls and cards."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
large = sys.argv[2] == "large"
numbers = 400 if large else rng.randint(25, 99)
print(",".join(map(str, rng.sample(range(numbers), numbers))))
for _ in range(10000 if large else rng.randint(1, 8)):
    card = rng.sample(range(numbers), 25)
    print()
    for row in range(5):
        print(" ".join(f"{n:2}" for n in card[row * 5 : row * 5 + 5]))
