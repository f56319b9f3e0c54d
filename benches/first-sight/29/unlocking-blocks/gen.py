"""Prints an input for unlocking-blocks: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 2, "max": 1, "large": 1500}[size]
    print(cases)
    for _ in range(cases):
        side = rng.randint(3, 6) if size == "small" else 10
        starts = rng.sample([(x, y) for x in range(side) for y in range(side)], 3)
        pieces = [[start] for start in starts]
        used = set(starts)
        for _ in range(rng.randint(side * side, 6 * side * side)):
            piece = rng.choice(pieces)
            x, y = rng.choice(piece[-6:])
            dx, dy = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
            point = (x + dx, y + dy)
            if point not in used and 0 <= min(point) and max(point) < side:
                used.add(point)
                piece.append(point)
        print(*(len(piece) for piece in pieces))
        for piece in pieces:
            for point in piece:
                print(*point)


if __name__ == "__main__":
    main()
