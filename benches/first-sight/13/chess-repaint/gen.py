"""Prints an input for chess-repaint: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 1600 if large else rng.randint(8, 20)
    m = 1600 if large else rng.randint(8, 20)
    noise = 0.5 if large else rng.choice([0.02, 0.2, 0.5, 0.9])
    print(n, m)
    for r in range(n):
        print("".join("WB"[(r + c + (rng.random() < noise)) % 2] for c in range(m)))


if __name__ == "__main__":
    main()
