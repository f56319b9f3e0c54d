"""Prints an input for vanishing-floor: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 300 if large else rng.randint(2, 8)
    print(cases)
    for _ in range(cases):
        rows, cols = (5, 5) if large else (rng.randint(1, 5), rng.randint(1, 5))
        density = 0.95 if large else rng.uniform(0.6, 1.0)
        platform = [[int(rng.random() < density) for _ in range(cols)] for _ in range(rows)]
        players = [(rng.randrange(rows), rng.randrange(cols)) for _ in range(2)]
        for row, col in players:
            platform[row][col] = 1
        print(rows, cols)
        for line in platform:
            print(*line)
        for player in players:
            print(*player)


if __name__ == "__main__":
    main()
