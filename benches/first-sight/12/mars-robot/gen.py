"""Prints an input for mars-robot: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 1900 if large else rng.randint(1, 10)
    m = 1900 if large else rng.randint(1, 10)
    most = 9 if large else rng.choice([3, 100])
    print(n, m)
    for _ in range(n):
        print(" ".join(map(str, rng.choices(range(-most, most + 1), k=m))))


if __name__ == "__main__":
    main()
