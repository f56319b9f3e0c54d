"""Prints an input for snack-faiths: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 300 if large else rng.randint(1, 9)
    print(n, 30 if large else rng.randint(1, 12))
    for _ in range(n):
        print("".join(rng.choices("TCM", k=n)))
    most = 100 if large else rng.choice([3, 10, 100])
    for _ in range(n):
        print(*(rng.randint(1, most) for _ in range(n)))


if __name__ == "__main__":
    main()
