"""Prints an input for reindeer: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 800 if large else rng.randint(3, 15)
    m = 12000 if large else rng.randint(1, 100)
    p = 2000 if large else rng.randint(1, min(30, n * n - 1))
    far = 20 if large else rng.choice([2, 3, n])
    print(n, m, p, rng.randint(1, far), rng.randint(1, far))
    rudolph, *santas = [divmod(i, n) for i in rng.sample(range(n * n), p + 1)]
    print(rudolph[0] + 1, rudolph[1] + 1)
    for number, (r, c) in zip(rng.sample(range(1, p + 1), p), santas, strict=True):
        print(number, r + 1, c + 1)


if __name__ == "__main__":
    main()
