"""Prints an input for black-blocks: gen.py SEED small|large."""

import random
import sys


def piece(rng: random.Random) -> list[tuple[int, int]]:
    """Mostly one of the five shapes that can be filled from above."""
    if rng.random() < 0.7:
        cells = [(1, 0), (1, 1), (1, 2), (0, rng.randrange(3))]
        return [(1 - r, c) for r, c in cells] if rng.random() < 0.03 else cells
    col = rng.randrange(2)
    return [(0, col), (1, col), (2, col), (rng.randrange(2) if rng.random() < 0.03 else 2, 1 - col)]


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 1000 if large else 10
    print(cases)
    for _ in range(cases):
        n = 50 if large else rng.randint(4, 14)
        board = [[0] * n for _ in range(n)]
        placed = 0
        for _ in range(n * n // 10):
            top, left = rng.randrange(n - 1), rng.randrange(n - 1)
            cells = [(top + r, left + c) for r, c in piece(rng)]
            if all(r < n and c < n and board[r][c] == 0 for r, c in cells):
                placed += 1
                for r, c in cells:
                    board[r][c] = placed
        print(n)
        print("\n".join(" ".join(map(str, row)) for row in board))


if __name__ == "__main__":
    main()
