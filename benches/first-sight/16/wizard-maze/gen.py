"""Prints an input for wizard-maze: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (1500, 1500) if large else (rng.randint(2, 16), rng.randint(2, 16))
    walls = 0.5 if large else rng.uniform(0.3, 0.9)
    rows = [rng.choices("#.", [walls, 1 - walls], k=width) for _ in range(height)]
    ends = [0, height * width - 1] if large else rng.sample(range(height * width), 2)
    print(height, width)
    for end in ends:
        r, c = divmod(end, width)
        rows[r][c] = "."
        print(r + 1, c + 1)
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
