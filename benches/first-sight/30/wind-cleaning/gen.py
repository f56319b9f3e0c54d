"""Prints an input for wind-cleaning: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 6, "max": 1, "large": 120}[size]
    print(cases)
    for _ in range(cases):
        h, w = (rng.randint(2, 6), rng.randint(2, 6)) if size == "small" else (12, 12)
        trash = max(1, int(h * w * rng.uniform(0.1, 0.7 if size == "small" else 0.3)))
        squares = ["T"] + ["#"] * trash + ["."] * (h * w - trash - 1)
        rng.shuffle(squares)
        print(h, w)
        for r in range(h):
            print("".join(squares[r * w : (r + 1) * w]))


if __name__ == "__main__":
    main()
