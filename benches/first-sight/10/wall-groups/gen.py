"""Prints an input for wall-groups: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n, m = (2200, 2200) if large else (rng.randint(1, 15), rng.randint(1, 15))
    walls = 0.45 if large else rng.choice([0.1, 0.3, 0.5, 0.8])
    print(n, m)
    for _ in range(n):
        print("".join(rng.choices("01", [1 - walls, walls], k=m)))


if __name__ == "__main__":
    main()
