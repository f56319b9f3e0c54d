"""Prints an input for lock-key: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 900 if large else rng.randint(1, 8)
    print(cases)
    for _ in range(cases):
        n = 20 if large else rng.randint(3, 7)
        m = rng.randint(10 if large else 3, n)
        key = [rng.choices([0, 1], k=m) for _ in range(m)]
        top, left = rng.randint(1 - m, n - 1), rng.randint(1 - m, n - 1)
        lock = [[1] * n for _ in range(n)]
        for r in range(max(top, 0), min(top + m, n)):
            for c in range(max(left, 0), min(left + m, n)):
                lock[r][c] -= key[r - top][c - left]
        if rng.random() < 0.5:
            lock[rng.randrange(n)][rng.randrange(n)] ^= 1
        for _ in range(rng.randrange(4)):
            key = [list(row) for row in zip(*key[::-1], strict=True)]
        print(str(key).replace(" ", ""))
        print(str(lock).replace(" ", ""))


if __name__ == "__main__":
    main()
