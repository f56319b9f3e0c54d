"""Prints an input for rival-viruses: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 2200 if large else rng.randint(1, 12)
    k = 1000 if large else rng.randint(1, 9)
    viruses = 5000 if large else rng.randint(1, min(n * n, 8))
    tube = [[0] * n for _ in range(n)]
    for i in rng.sample(range(n * n), viruses):
        tube[i // n][i % n] = rng.randint(1, k)
    print(n, k)
    for row in tube:
        print(" ".join(map(str, row)))
    print(10_000 if large else rng.randint(0, n), rng.randint(1, n), rng.randint(1, n))


if __name__ == "__main__":
    main()
