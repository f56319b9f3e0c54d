"""Prints an input for gas-pipes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows = 10000 if large else rng.randint(1, 15)
    cols = 980 if large else rng.randint(5, 15)
    built = 0.2 if large else rng.choice([0.1, 0.25, 0.4, 0.5])
    print(rows, cols)
    for _ in range(rows):
        print("." + "".join("x" if rng.random() < built else "." for _ in range(cols - 2)) + ".")


if __name__ == "__main__":
    main()
