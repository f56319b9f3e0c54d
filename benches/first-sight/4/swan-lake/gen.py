"""Prints a random frozen lake with two swans: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (1500, 1500) if large else (rng.randint(2, 14), rng.randint(2, 14))
    water = 0.001 if large else rng.uniform(0, 0.3)
    lake = [["." if rng.random() < water else "X" for _ in range(cols)] for _ in range(rows)]
    for swan in [0, rows * cols - 1] if large else rng.sample(range(rows * cols), 2):
        lake[swan // cols][swan % cols] = "L"
    print(rows, cols)
    for row in lake:
        print("".join(row))


if __name__ == "__main__":
    main()
