"""Prints a random list of chips with cores on them: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 300 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        n = 12 if large else rng.randint(7, 9)
        cores = set(rng.sample(range(n * n), 12 if large else rng.randint(1, 12)))
        print(n)
        for r in range(n):
            print(*(int(r * n + c in cores) for c in range(n)))


if __name__ == "__main__":
    main()
