"""Prints an input for rain-water: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 25 if large else 8
    print(cases)
    for _ in range(cases):
        n, m = (200, 200) if large else (rng.randint(1, 9), rng.randint(1, 9))
        top = 20000 if large else rng.choice([3, 20, 20000])
        print(n, m)
        for _ in range(n):
            print(" ".join(map(str, rng.choices(range(top + 1), k=m))))


if __name__ == "__main__":
    main()
