"""Prints an input for chronal-areas: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 500 if large else rng.randint(5, 30)
    n = 100 if large else rng.randint(1, 20)
    print(25000 if large else rng.randint(n * side // 3, n * side))
    for i in rng.sample(range(side * side), n):
        print(f"{i % side}, {i // side}")


if __name__ == "__main__":
    main()
