"""Prints an input for best-paths: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 1500 if large else rng.randint(1, 6)
    print(cases)
    for _ in range(cases):
        side = 100 if large else rng.randint(2, 9)
        digits = "123456789"[: rng.randint(1, 9)]
        blocked = rng.uniform(0, 0.2 if large else 0.5)
        weights = [(1 - blocked) / len(digits)] * len(digits) + [blocked]
        rows = [rng.choices(digits + "X", weights, k=side) for _ in range(side)]
        rows[0][0], rows[-1][-1] = "E", "S"
        print(side)
        print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
