"""Prints an input for forklift-crane: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 130 if large else 5
    print(cases)
    for _ in range(cases):
        rows, cols = (50, 50) if large else (rng.randint(2, 9), rng.randint(2, 9))
        requests = 100 if large else rng.randint(1, 6)
        letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: 26 if large else rng.randint(2, 6)]
        print(rows, cols, requests)
        for _ in range(rows):
            print("".join(rng.choices(letters, k=cols)))
        print(*(rng.choice(letters) * (2 if rng.random() < 0.15 else 1) for _ in range(requests)))


if __name__ == "__main__":
    main()
