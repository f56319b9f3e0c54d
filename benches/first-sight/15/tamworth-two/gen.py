"""Prints an input for tamworth-two: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 400 if large else rng.randint(3, 8)
    print(cases)
    for _ in range(cases):
        side = 10 if large else rng.randint(2, 10)
        density = rng.uniform(0, 0.25)
        cells = ["*" if rng.random() < density else "." for _ in range(side * side)]
        farmer, cows = rng.sample(range(side * side), 2)
        cells[farmer], cells[cows] = "F", "C"
        print(side)
        for row in range(side):
            print("".join(cells[row * side : (row + 1) * side]))


if __name__ == "__main__":
    main()
