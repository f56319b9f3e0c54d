"""Prints an input for fewest-pushes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 150 if large else rng.randint(2, 6)
    print(cases)
    for _ in range(cases):
        rows, cols = (20, 20) if large else (rng.randint(2, 9), rng.randint(2, 9))
        share = rng.uniform(0.0, 0.2)
        cells = ["#" if rng.random() < share else "." for _ in range(rows * cols)]
        for mark, place in zip("SBT", rng.sample(range(rows * cols), 3), strict=True):
            cells[place] = mark
        print(rows, cols)
        for r in range(rows):
            print("".join(cells[r * cols : (r + 1) * cols]))


if __name__ == "__main__":
    main()
