"""Prints an input for peg-solitaire: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    shape = ["###...###", ".........", ".........", ".........", "###...###"]
    holes = [(r, c) for r in range(5) for c in range(9) if shape[r][c] == "."]
    boards = []
    for _ in range(30_000 if large else rng.randint(1, 8)):
        rows = [list(row) for row in shape]
        for r, c in rng.sample(holes, 8 if large else rng.randint(1, 8)):
            rows[r][c] = "o"
        boards.append("\n".join("".join(row) for row in rows))
    print(len(boards))
    print("\n\n".join(boards))


if __name__ == "__main__":
    main()
