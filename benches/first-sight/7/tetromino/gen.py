"""Prints an input for tetromino: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 4 if large else 5
    print(cases)
    for _ in range(cases):
        n, m = (500, 500) if large else (rng.randint(4, 7), rng.randint(4, 7))
        print(n, m)
        for _ in range(n):
            print(" ".join(map(str, rng.choices(range(1, 1001), k=m))))


if __name__ == "__main__":
    main()
