"""Prints an input for sideways-budget: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (2500, 2500) if large else (rng.randint(1, 12), rng.randint(1, 12))
    rows = [rng.choices(".*", [3, 1], k=width) for _ in range(height)]
    row, col = (height // 2, width // 2) if large else (rng.randrange(height), rng.randrange(width))
    rows[row][col] = "."
    print(height, width)
    print(row + 1, col + 1)
    print(rng.randint(width // 4, width // 2), rng.randint(width // 4, width // 2))
    print("\n".join("".join(cells) for cells in rows))


if __name__ == "__main__":
    main()
