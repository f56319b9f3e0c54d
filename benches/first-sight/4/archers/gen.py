"""Prints a random field of enemies and the archers' range: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n, m, reach = (32, 32, 8) if large else (rng.randint(3, 8), rng.randint(3, 8), rng.randint(1, 6))
    density = 0.4 if large else rng.uniform(0.1, 0.9)
    print(n, m, reach)
    for _ in range(n):
        print(*(int(rng.random() < density) for _ in range(m)))


if __name__ == "__main__":
    main()
