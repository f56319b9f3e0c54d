"""Prints an input for water-drops: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    for _ in range({"small": 3, "max": 100, "large": 2500}[size]):
        low, high = (2, 6) if size == "small" else (12, 100)
        side = rng.choice([min(high, 25), high])
        rows, cols = rng.randint(low, side), rng.randint(low, side)
        n = rng.randint(1, rows * cols - 1) if size == "small" else 100
        origin, *spots = rng.sample(range(rows * cols), n + 1)
        print(rows, cols, n, rng.randint(1, 10) if size == "small" else 100)
        for spot in spots:
            print(spot // cols + 1, spot % cols + 1, rng.choice([1, 2, 3, 4, 4, 4, 4, 4]))
        print(origin // cols + 1, origin % cols + 1)


if __name__ == "__main__":
    main()
