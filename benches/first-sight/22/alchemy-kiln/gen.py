"""Prints an input for alchemy-kiln: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    n = 11 if sys.argv[2] == "large" else rng.randint(3, 4)
    print(n)
    for _ in range(n):
        for _ in range(4):
            print(*(rng.randint(-9, 9) for _ in range(4)))
        for _ in range(4):
            print(*rng.choices("RBGYW", k=4))


if __name__ == "__main__":
    main()
