"""Prints an input for home-security: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 10 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        n = 40 if large else rng.randint(5, 20)
        density = rng.choice([0.05, 0.15, 0.3, 0.6])
        city = [[int(rng.random() < density) for _ in range(n)] for _ in range(n)]
        city[rng.randrange(n)][rng.randrange(n)] = 1
        print(n, rng.randint(1, 10))
        for row in city:
            print(*row)


if __name__ == "__main__":
    main()
