"""Prints an input for go-captures: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (30, 30) if large else (rng.randint(3, 9), rng.randint(3, 9))
    weights = [3, 3, 4] if large else [rng.randint(1, 4) for _ in range(3)]
    stones = rng.choices("012", weights, k=rows * cols)
    for at in rng.sample(range(rows * cols), 2):
        stones[at] = "0"
    print(rows, cols)
    for r in range(rows):
        print(*stones[r * cols : (r + 1) * cols])


if __name__ == "__main__":
    main()
