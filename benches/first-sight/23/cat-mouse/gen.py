"""Prints an input for cat-mouse: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 2000 if large else 10
    print(cases)
    for _ in range(cases):
        height, width = (8, 8) if large else (rng.randint(1, 6), rng.randint(3, 6))
        walls = rng.uniform(0, 0.3)
        cells = ["#" if rng.random() < walls else "." for _ in range(height * width)]
        for mark, place in zip("MCF", rng.sample(range(len(cells)), 3), strict=True):
            cells[place] = mark
        print(height, width, rng.randint(1, 4), rng.randint(1, 4))
        for r in range(height):
            print("".join(cells[r * width : (r + 1) * width]))


if __name__ == "__main__":
    main()
