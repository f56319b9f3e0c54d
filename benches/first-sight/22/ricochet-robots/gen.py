"""Prints an input for ricochet-robots: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(25 if large else 4):
        n = 4 if large else rng.randint(1, 4)
        w, h = (10, 10) if large else (rng.randint(3, 7), rng.randint(2, 7))
        hall = ["W" if rng.random() < 0.1 else "." for _ in range(w * h)]
        for place, mark in zip(rng.sample(range(w * h), n + 1), "X1234", strict=False):
            hall[place] = mark
        print(n, w, h, 10 if large else rng.randint(1, 10))
        for r in range(h):
            print("".join(hall[r * w : (r + 1) * w]))


if __name__ == "__main__":
    main()
