"""Prints an input for friends-blocks: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (1100, 1100) if large else (rng.randint(2, 12), rng.randint(2, 12))
    kinds = "ABC" if large else "ABCD"[: rng.randint(2, 4)]
    print(rows, cols)
    for _ in range(rows):
        print("".join(rng.choices(kinds, k=cols)))


if __name__ == "__main__":
    main()
