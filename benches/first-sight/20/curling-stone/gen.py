"""Prints an input for curling-stone: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(2500 if large else rng.randint(2, 6)):
        width, height = (20, 20) if large else (rng.randint(2, 8), rng.randint(1, 8))
        density = rng.uniform(0.15, 0.5)
        ice = [int(rng.random() < density) for _ in range(width * height)]
        start, goal = rng.sample(range(width * height), 2)
        ice[start], ice[goal] = 2, 3
        print(width, height)
        for r in range(height):
            print(*ice[r * width : (r + 1) * width])
    print(0, 0)


if __name__ == "__main__":
    main()
