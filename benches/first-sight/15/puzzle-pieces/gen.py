"""Prints an input for puzzle-pieces: gen.py SEED small|large."""

import random
import sys

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def scatter(rng: random.Random, side: int) -> set[tuple[int, int]]:
    """The cells of shapes of up to six cells, no two of which touch."""
    used: set[tuple[int, int]] = set()
    barred: set[tuple[int, int]] = set()
    for _ in range(side * side // 3):
        row, col = rng.randrange(side), rng.randrange(side)
        shape: list[tuple[int, int]] = []
        size = rng.randint(1, 6)
        for _ in range(2 * size):
            if 0 <= row < side and 0 <= col < side and (row, col) not in barred and (row, col) not in shape:
                shape.append((row, col))
            if len(shape) in (0, size):
                break
            (row, col), (down, across) = rng.choice(shape), rng.choice(SIDES)
            row, col = row + down, col + across
        used.update(shape)
        barred.update(shape, ((r + down, c + across) for r, c in shape for down, across in SIDES))
    return used


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 350 if large else rng.randint(1, 4)
    print(cases)
    for _ in range(cases):
        side = 50 if large else rng.randint(3, 15)
        print(side)
        for mark in (0, 1):
            used = scatter(rng, side)
            for row in range(side):
                print(" ".join(str(mark if (row, col) in used else 1 - mark) for col in range(side)))


if __name__ == "__main__":
    main()
