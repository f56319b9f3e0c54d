"""Prints an input for three-states: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    low, high, blob = {"small": (3, 9, 4), "max": (1000, 1000, 50000), "large": (1500, 1500, 100000)}[size]
    rows, cols = rng.randint(low, high), rng.randint(low, high)
    rock = rng.uniform(0.1, 0.5 if size == "small" else 0.3)
    land = [rng.choices("#.", [rock, 1 - rock], k=cols) for _ in range(rows)]
    homes = [divmod(i, cols) for i in rng.sample(range(rows * cols), 3)]
    for state, (r, c) in zip("123", homes, strict=True):
        land[r][c] = state
    for state, (r, c) in zip("123", homes, strict=True):
        for _ in range(rng.randint(0, blob)):
            dr, dc = rng.choice([(-1, 0), (1, 0), (0, -1), (0, 1)])
            if 0 <= r + dr < rows and 0 <= c + dc < cols and land[r + dr][c + dc] in "#." + state:
                r, c = r + dr, c + dc
                land[r][c] = state
    print(rows, cols)
    for row in land:
        print("".join(row))


if __name__ == "__main__":
    main()
