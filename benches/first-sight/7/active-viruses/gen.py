"""Prints an input for active-viruses: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 25 if large else 8
    print(cases)
    for _ in range(cases):
        n = 50 if large else rng.randint(4, 7)
        viruses = 10 if large else rng.randint(1, 6)
        walls = rng.choice([0.03, 0.08, 0.12, 0.2] if large else [0.1, 0.3, 0.5, 1.0])
        lab = [int(rng.random() < walls) for _ in range(n * n)]
        for i in rng.sample(range(n * n), viruses):
            lab[i] = 2
        print(n, 5 if large else rng.randint(1, viruses))
        for r in range(n):
            print(*lab[r * n : (r + 1) * n])


if __name__ == "__main__":
    main()
