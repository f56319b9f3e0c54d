"""Prints an input for largest-rectangle: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 300 if large else 8
    print(cases)
    for _ in range(cases):
        n, m = (200, 200) if large else (rng.randint(1, 8), rng.randint(1, 8))
        ones = rng.choice([128, 200, 230, 250])
        marks = b"1" * ones + b"0" * (256 - ones)
        print(n, m)
        for _ in range(n):
            print(rng.randbytes(m).translate(marks).decode())


if __name__ == "__main__":
    main()
