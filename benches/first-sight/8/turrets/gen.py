"""Prints an input for turrets: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n, m = (100, 100) if large else (rng.randint(4, 10), rng.randint(4, 10))
    k = 1500 if large else rng.randint(1, rng.choice([10, 50, 1000]))
    broken = 0.1 if large else rng.uniform(0, 0.7)
    top = 5000 if large else rng.choice([5, 100, 5000])
    power = [[0 if rng.random() < broken else rng.randint(1, top) for _ in range(m)] for _ in range(n)]
    for i in rng.sample(range(n * m), 2):
        power[i // m][i % m] = rng.randint(1, top)
    print(n, m, k)
    for row in power:
        print(*row)


if __name__ == "__main__":
    main()
