"""Prints an input for drawn-rectangles: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    m = 4000 if large else rng.randint(2, 15)
    n = 4000 if large else rng.randint(2, 15)
    k = 40000 if large else rng.randint(1, 10)
    long, short = (100, 6) if large else (15, rng.randint(1, 3))
    # One cell is never covered, so there is always a piece left.
    free_x, free_y = rng.randrange(n), rng.randrange(m)
    print(m, n, k)
    while k:
        width, height = rng.sample([rng.randint(1, long), rng.randint(1, short)], 2)
        x, y = rng.randrange(n), rng.randrange(m)
        if not (x <= free_x < x + width and y <= free_y < y + height):
            print(x, y, min(n, x + width), min(m, y + height))
            k -= 1


if __name__ == "__main__":
    main()
