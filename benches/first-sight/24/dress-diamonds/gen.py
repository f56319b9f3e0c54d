"""Prints an input for dress-diamonds: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (5000, 5000) if large else (rng.randint(1, 20), rng.randint(1, 20))
    noise = 0.05 if large else rng.choice([0.0, 0.03, 0.1, 0.5])
    print(rows, cols)
    for _ in range(rows):
        print("".join(rng.choices("abc", weights=[1 - noise, noise / 2, noise / 2], k=cols)))


if __name__ == "__main__":
    main()
