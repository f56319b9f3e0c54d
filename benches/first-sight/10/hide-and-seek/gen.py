"""Prints an input for hide-and-seek: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 151 if large else rng.choice([5, 7, 9, 11])
    m = 8000 if large else rng.randint(1, n * n - 1)
    h = n * n // 2 if large else rng.randint(1, n * n)
    k = 20000 if large else rng.randint(1, 300)
    print(n, m, h, k)
    off_centre = [i for i in range(n * n) if i != n * n // 2]
    for i in rng.sample(off_centre, m):
        print(i // n + 1, i % n + 1, rng.randint(1, 2))
    for i in rng.sample(range(n * n), h):
        print(i // n + 1, i % n + 1)


if __name__ == "__main__":
    main()
