"""Prints an input for arrow-rooms: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 10 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        length = 100_000 if large else rng.randint(1, 80)
        print(length)
        print(*rng.choices(range(8), k=length))


if __name__ == "__main__":
    main()
