"""Prints an input for frog-journey: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 50 if large else rng.randint(3, 12)
    weights = [70, 22, 8] if large else [rng.randint(3, 8), rng.randint(1, 6), rng.randint(1, 3)]
    lake = [rng.choices(".S#", weights, k=side) for _ in range(side)]
    lake[0][0] = lake[-1][-1] = "."
    safe = [(r + 1, c + 1) for r in range(side) for c in range(side) if lake[r][c] == "."]
    trips = 500 if large else rng.randint(1, 10)
    print(side)
    print("\n".join("".join(row) for row in lake))
    print(trips)
    for _ in range(trips):
        start, end = rng.sample(safe, 2)
        print(*start, *end)


if __name__ == "__main__":
    main()
