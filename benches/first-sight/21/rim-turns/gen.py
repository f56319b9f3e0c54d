"""Prints an input for rim-turns: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (100, 100) if large else (rng.randint(2, 8), rng.randint(2, 8))
    queries = 500_000 if large else rng.randint(1, 15)
    lines = [f"{rows} {cols} {queries}"]
    for _ in range(queries):
        top, bottom = sorted(rng.sample(range(1, rows + 1), 2))
        left, right = sorted(rng.sample(range(1, cols + 1), 2))
        lines.append(f"{top} {left} {bottom} {right}")
    print("\n".join(lines))


if __name__ == "__main__":
    main()
