"""Prints an input for seven-seas: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 5, "max": 100, "large": 10000}[size]
    print(cases)
    for _ in range(cases):
        marks = ["S"] + ["E"] * rng.randint(1, 9) + ["#"] * rng.randint(0, 8)
        sea = marks + ["."] * (72 - len(marks))
        rng.shuffle(sea)
        for r in range(9):
            print("".join(sea[r * 8 : r * 8 + 8]))
        print()


if __name__ == "__main__":
    main()
