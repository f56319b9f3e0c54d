"""Prints an input for glider-course: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (75, 75) if large else (2 * rng.randint(2, 6) + 1, 2 * rng.randint(2, 6) + 1)
    rows = [rng.choices(".-+", weights=[6, 3, 1], k=width) for _ in range(height)]
    # Lone rocks and a block of warm air in the corner keep every course possible.
    for r in range(1, height, 2):
        for c in range(1, width, 2):
            if rng.random() < 0.4:
                rows[r][c] = "#"
    rows[-2][:2] = rows[-1][:2] = ["+", "+"]
    rows[0][width // 2] = "S"
    free = [(r, c) for r in range(height) for c in range(width) if rows[r][c] in ".-"]
    for mark, (r, c) in zip("ABC", rng.sample(free, 3), strict=True):
        rows[r][c] = mark
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
