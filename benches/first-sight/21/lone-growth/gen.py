"""Prints an input for lone-growth: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 30 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        height, width = (500, 500) if large else (rng.randint(1, 12), rng.randint(1, 12))
        black = rng.choice([0.0001, 0.001, 0.01, 0.1] if large else [0.02, 0.1, 0.3])
        print(height, width)
        for _ in range(height):
            print("".join(rng.choices("#.", [black, 1 - black], k=width)))


if __name__ == "__main__":
    main()
