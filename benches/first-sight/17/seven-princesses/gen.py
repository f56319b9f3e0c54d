"""Prints an input for seven-princesses: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 12 if large else 1
    print(cases)
    for _ in range(cases):
        share = rng.uniform(0.2, 0.8)
        for _ in range(5):
            print("".join(rng.choices("SY", [share, 1 - share], k=5)))


if __name__ == "__main__":
    main()
