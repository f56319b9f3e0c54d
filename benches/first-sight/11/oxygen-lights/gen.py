"""Prints an input for oxygen-lights: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (500, 500) if large else (rng.randint(1, 12), rng.randint(1, 12))
    density = 0.4 if large else rng.uniform(0.2, 0.6)
    print(rows, cols, 300 if large else rng.randint(0, 20))
    for _ in range(rows):
        print("".join("#" if rng.random() < density else "." for _ in range(cols)))


if __name__ == "__main__":
    main()
