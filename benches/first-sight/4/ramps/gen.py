"""Prints a random map of heights and the length of a ramp: gen.py SEED small|large."""

import random
import sys


def profile(rng: random.Random, n: int, shortest: int) -> list[int]:
    heights: list[int] = []
    level = rng.randint(1, 5)
    while len(heights) < n:
        heights += [level] * rng.randint(shortest, shortest + 4)
        level = rng.choice([h for h in (level - 1, level + 1) if 1 <= h <= 5])
    return heights[:n]


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 1800 if large else rng.randint(3, 10)
    ramp = 3 if large else rng.randint(1, 3)
    shortest = 2 * ramp if large else 1
    down, across = profile(rng, n, shortest), profile(rng, n, shortest)
    print(n, ramp)
    for a in down:
        print(*(rng.randint(1, 10) if rng.random() < 0.4 / n else a + b for b in across))


if __name__ == "__main__":
    main()
