"""Prints an input for crucible: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n, m = (180, 180) if large else (rng.randint(4, 14), rng.randint(4, 14))
    for _ in range(n):
        print("".join(rng.choices("123456789", k=m)))


if __name__ == "__main__":
    main()
