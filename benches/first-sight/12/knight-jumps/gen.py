"""Prints an input for knight-jumps: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 300 if large else rng.randint(1, 8)
    print(cases)
    for _ in range(cases):
        n = rng.randint(200, 400) if large else rng.randint(4, 12)
        print(n)
        print(rng.randrange(n), rng.randrange(n))
        print(rng.randrange(n), rng.randrange(n))


if __name__ == "__main__":
    main()
