"""Print a random field of pipes whose loop is the outline of a stretched tree."""

import random
import sys


def tree(rng: random.Random, n: int) -> set[tuple[int, int]]:
    start = (2 * rng.randrange(n), 2 * rng.randrange(n))
    cells, todo = {start}, [start]
    while todo:
        r, c = todo.pop()
        for dr, dc in rng.sample([(0, 1), (1, 0), (0, -1), (-1, 0)], 4):
            far = (r + 2 * dr, c + 2 * dc)
            if 0 <= far[0] < 2 * n and 0 <= far[1] < 2 * n and far not in cells and rng.random() < 0.9:
                cells |= {(r + dr, c + dc), far}
                todo.append(far)
    return cells


def main(rng: random.Random, large: bool) -> None:
    n = 600 if large else rng.randint(1, 7)
    cells = tree(rng, n)
    ys, xs = (
        [-1] * rng.randint(1, 2) + [i for i in range(2 * n - 1) for _ in range(rng.randint(1, 3))] + [-1]
        for _ in range(2)
    )
    filled = [[(y, x) in cells for x in xs] for y in ys]
    pieces = {(1, 1, 0, 0): "|", (0, 0, 1, 1): "-", (1, 0, 0, 1): "L", (1, 0, 1, 0): "J", (0, 1, 1, 0): "7"}
    pieces[0, 1, 0, 1] = "F"
    field = [
        [pieces.get((a ^ b, c ^ d, a ^ c, b ^ d), "") for a, b, c, d in zip(top, top[1:], low, low[1:], strict=False)]
        for top, low in zip(filled, filled[1:], strict=False)
    ]
    sr = rng.choice([r for r, row in enumerate(field) if any(row)])
    sc = rng.choice([c for c, piece in enumerate(field[sr]) if piece])
    field[sr][sc] = "S"
    for r, row in enumerate(field):
        junk = rng.choices("|-LJ7F.", k=len(row))
        print("".join(piece or ("." if abs(r - sr) + abs(c - sc) == 1 else junk[c]) for c, piece in enumerate(row)))


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
