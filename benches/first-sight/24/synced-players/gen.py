"""Prints an input for synced-players: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 22 if large else 5
    print(cases)
    for _ in range(cases):
        side = 40 if large else rng.randint(2, 9)
        walls = 0.2 if large else rng.uniform(0, 0.5)
        marks = ["#" if rng.random() < walls else "." for _ in range(side * side)]
        for i in rng.sample(range(side * side), 2):
            marks[i] = "P"
        print(side)
        for r in range(side):
            print("".join(marks[r * side : (r + 1) * side]))


if __name__ == "__main__":
    main()
