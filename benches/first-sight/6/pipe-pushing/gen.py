"""Write an input for pipe-pushing: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 1500 if large else rng.randint(4, 16)
    print(n)
    for r in range(n):
        row = rng.choices("01", [24, 1], k=n)
        if r < 2:
            row[:3] = "000"
        if r >= n - 2:
            row[-2:] = "00"
        print(" ".join(row))


if __name__ == "__main__":
    main()
