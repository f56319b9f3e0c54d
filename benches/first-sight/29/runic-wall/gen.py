"""Prints an input for runic-wall: gen.py SEED small|max|large."""

import random
import sys

RUNES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
RIM = (0, 1, 6, 7)


def word(rng: random.Random, row_of: dict[str, int], col_of: dict[str, int]) -> dict[tuple[int, int], str]:
    """Places 16 runes, in the rows and columns that the earlier blocks ask for where there is room."""
    spots = [(r, c) for r in range(4) for c in range(4)]
    rng.shuffle(spots)
    placed: dict[tuple[int, int], str] = {}
    for rune in sorted(rng.sample(RUNES, len(RUNES)), key=lambda x: -(x in row_of) - (x in col_of)):
        for r, c in spots:
            if row_of.get(rune, r) == r and col_of.get(rune, c) == c:
                placed[r, c] = rune
                spots.remove((r, c))
                break
    return placed


def add_block(rng: random.Random, wall: list[list[str]], top: int, left: int) -> None:
    row_of = {wall[top + 2 + r][left + i]: r for r in range(4) for i in (0, 1)}
    col_of = {wall[top + i][left + 2 + c]: c for c in range(4) for i in (0, 1)}
    placed = word(rng, row_of, col_of)
    for k in range(4):
        wall[top + 2 + k][left + 2 : left + 6] = "...."
        across = [(top + 2 + k, left + i) for i in RIM], [placed[k, j] for j in range(4)]
        downward = [(top + i, left + 2 + k) for i in RIM], [placed[j, k] for j in range(4)]
        for clues, runes in across, downward:
            shown = {wall[r][c] for r, c in clues}
            missing = [rune for rune in runes if rune not in shown]
            rng.shuffle(missing)
            for r, c in clues:
                if wall[r][c] == "*":
                    wall[r][c] = missing.pop()


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    small = (rng.randint(1, 3), rng.randint(1, 4))
    down, across = {"small": small, "max": (10, 20), "large": (300, 400)}[sys.argv[2]]
    wall = [["*"] * (6 * across + 2) for _ in range(6 * down + 2)]
    for r in range(down):
        for c in range(across):
            add_block(rng, wall, 6 * r, 6 * c)
    for row in wall:
        print("".join("?" if ch in RUNES and rng.random() < 0.06 else ch for ch in row))


if __name__ == "__main__":
    main()
