"""Prints an input for wide-boxes: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (400, 400) if large else (rng.randint(5, 12), rng.randint(5, 12))
    moves = 10_000_000 if large else rng.randint(20, 2500)
    plan = [["#"] * cols for _ in range(rows)]
    for r in range(1, rows - 1):
        plan[r][1:-1] = rng.choices(".O#", [65, 30, 5], k=cols - 2)
    plan[rows // 2][cols // 2] = "@"
    print("\n".join("".join(row) for row in plan))
    print()
    arrows = "".join(rng.choices("^v<>", k=moves))
    print("\n".join(arrows[i : i + 1000] for i in range(0, moves, 1000)))


if __name__ == "__main__":
    main()
