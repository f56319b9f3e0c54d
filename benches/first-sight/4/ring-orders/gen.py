"""Prints a random array and the turns to make in it: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n, m, k = (50, 50, 8) if large else (rng.randint(3, 9), rng.randint(3, 9), rng.randint(1, 4))
    print(n, m, k)
    for _ in range(n):
        print(*(rng.randint(1, 100) for _ in range(m)))
    for _ in range(k):
        s = rng.randint(1, (min(n, m) - 1) // 2)
        print(rng.randint(s + 1, n - s), rng.randint(s + 1, m - s), s)


if __name__ == "__main__":
    main()
