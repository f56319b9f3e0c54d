"""Prints an input for circled-treasures: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 100 if large else 6
    print(cases)
    for _ in range(cases):
        n, m = (20, 20) if large else (rng.randint(5, 9), rng.randint(5, 9))
        treasures = rng.randint(4, 8) if large else rng.randint(1, 3)
        bombs = 8 - treasures if large else rng.randint(0, 2)
        rows = [rng.choices(".#", [20, 1], k=m) for _ in range(n)]
        marks = "S" + "12345678"[:treasures] + "B" * bombs
        inner = [(r, c) for r in range(1, n - 1) for c in range(1, m - 1)]
        for mark, (r, c) in zip(marks, rng.sample(inner, len(marks)), strict=True):
            rows[r][c] = mark
        print(n, m)
        print("\n".join("".join(row) for row in rows))
        print(*(rng.randint(-50, 200) for _ in range(treasures)))


if __name__ == "__main__":
    main()
