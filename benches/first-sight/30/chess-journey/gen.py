"""Prints an input for chess-journey: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 3, "max": 1, "large": 80}[size]
    print(cases)
    for _ in range(cases):
        n = rng.randint(3, 6) if size == "small" else 10
        labels = rng.sample(range(1, n * n + 1), n * n)
        print(n)
        for r in range(n):
            print(*labels[r * n : (r + 1) * n])


if __name__ == "__main__":
    main()
