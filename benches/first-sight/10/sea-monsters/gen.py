"""Prints an input for sea-monsters: gen.py SEED small|large."""

import random
import sys

MONSTER = ["..................#.", "#....##....##....###", ".#..#..#..#..#..#..."]


def fresh_edge(rng: random.Random, first: str, last: str, side: int, used: set[str]) -> str:
    """An edge between two corners that is no palindrome and matches no earlier edge, read either way."""
    while True:
        edge = first + "".join(rng.choices(".#", k=side - 2)) + last
        if edge not in used and edge != edge[::-1]:
            used.update((edge, edge[::-1]))
            return edge


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 80 if large else rng.randint(3, 7)
    side = 24 if large else rng.randint(10, 12)
    inner = side - 2
    size = n * inner
    sea = [rng.choices(".#", weights=[7, 3], k=size) for _ in range(size)]
    body = [(r, c) for r, row in enumerate(MONSTER) for c, mark in enumerate(row) if mark == "#"]
    for _ in range(rng.randint(size * size // 800 + 1, size * size // 300 + 1)):
        top, left = rng.randint(0, size - 3), rng.randint(0, size - 20)
        for r, c in body:
            sea[top + r][left + c] = "#"

    joints = [rng.choices(".#", k=n + 1) for _ in range(n + 1)]
    used: set[str] = set()
    across = [[fresh_edge(rng, joints[r][c], joints[r][c + 1], side, used) for c in range(n)] for r in range(n + 1)]
    down = [[fresh_edge(rng, joints[r][c], joints[r + 1][c], side, used) for c in range(n + 1)] for r in range(n)]
    tiles = []
    for place, number in enumerate(rng.sample(range(1000, 50000 if large else 4000), n * n)):
        r, c = divmod(place, n)
        middle = [
            down[r][c][i + 1] + "".join(sea[r * inner + i][c * inner : (c + 1) * inner]) + down[r][c + 1][i + 1]
            for i in range(inner)
        ]
        art = [across[r][c], *middle, across[r + 1][c]]
        if rng.random() < 0.5:
            art.reverse()
        for _ in range(rng.randrange(4)):
            art = ["".join(column) for column in zip(*reversed(art), strict=True)]
        tiles.append("\n".join([f"Tile {number}:", *art]))
    rng.shuffle(tiles)
    print("\n\n".join(tiles))


if __name__ == "__main__":
    main()
