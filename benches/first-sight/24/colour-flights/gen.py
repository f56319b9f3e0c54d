"""Prints an input for colour-flights: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (500, 500) if large else (rng.randint(1, 12), rng.randint(1, 12))
    count = 40 if large else rng.randint(1, min(40, rows * cols))
    patch = 25 if large else rng.randint(1, 3)
    patches = [[rng.randint(1, count) for _ in range(cols // patch + 1)] for _ in range(rows // patch + 1)]
    colours = [[patches[r // patch][c // patch] for c in range(cols)] for r in range(rows)]
    for colour, place in enumerate(rng.sample(range(rows * cols), count), 1):
        colours[place // cols][place % cols] = colour
    print(rows, cols, count)
    for row in colours:
        print(*row)
    missions = 100000 if large else rng.randint(1, 30)
    print(missions)
    for _ in range(missions):
        print(rng.randint(1, rows), rng.randint(1, cols), rng.randint(1, rows), rng.randint(1, cols))


if __name__ == "__main__":
    main()
