"""Prints an input for square-jigsaw: gen.py SEED small|max|large."""

import random
import sys


def cut(rng: random.Random, count: int) -> list[list[str]]:
    owner = {divmod(at, 4): i for i, at in enumerate(rng.sample(range(16), count))}
    while len(owner) < 16:
        r, c = rng.choice(list(owner))
        y, x = rng.choice([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
        if 0 <= y < 4 and 0 <= x < 4:
            owner.setdefault((y, x), owner[r, c])
    pieces = []
    for i in range(count):
        ys, xs = zip(*(at for at in owner if owner[at] == i), strict=True)
        cols = range(min(xs), max(xs) + 1)
        pieces.append(["".join("01"[owner[y, x] == i] for x in cols) for y in range(min(ys), max(ys) + 1)])
    return pieces


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    for _ in range({"small": 4, "max": 100, "large": 15000}[sys.argv[2]]):
        pieces = cut(rng, rng.randint(1, 6))
        if rng.random() < 0.4:
            pieces[0].reverse()
        print(len(pieces))
        for piece in pieces:
            print(len(piece), len(piece[0]))
            print("\n".join(piece))
    print(0)


if __name__ == "__main__":
    main()
