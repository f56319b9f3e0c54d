"""Prints an input for zombie-school: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 2000 if large else 10
    print(cases)
    for _ in range(cases):
        side = rng.randint(30, 60) if large else rng.randint(2, 10)
        weights = [rng.randint(0, 8), rng.randint(1, 12), rng.randint(1, 2)]
        rows = [rng.choices("OSZ", weights, k=side) for _ in range(side)]
        rows[0][0] = "O"
        print(side)
        print("".join(rng.choices("FLR", [4, 1, 1], k=500 if large else rng.randint(1, 50))))
        print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
