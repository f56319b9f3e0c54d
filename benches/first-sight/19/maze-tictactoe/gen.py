"""Prints an input for maze-tictactoe: gen.py SEED small|large."""

import random
import sys


def tile(rng: random.Random, marks: float) -> str:
    if rng.random() < 0.12:
        return "###"
    if rng.random() < marks:
        return f"{rng.choice('MO')}{rng.randint(1, 3)}{rng.randint(1, 3)}"
    return "..."


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 35 if large else rng.randint(6, 10)
    rows = [["###"] * side for _ in range(side)]
    for r in range(1, side - 1):
        for c in range(1, side - 1):
            rows[r][c] = tile(rng, 0.15 if large else 0.5)
    rows[rng.randint(1, side - 2)][rng.randint(1, side - 2)] = "BBB"
    print(side)
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
