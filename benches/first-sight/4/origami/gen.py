"""Prints a random sheet of dots and its folds: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    size = {"x": 40, "y": 6} if large else {"x": rng.randint(2, 9), "y": rng.randint(2, 6)}
    drawing = [(x, y) for x in range(size["x"]) for y in range(size["y"]) if rng.random() < 0.4] or [(0, 0)]
    unfolds: list[tuple[str, int]] = []
    for _ in range(18 if large else rng.randint(1, 6)):
        axis = rng.choice("xy")
        unfolds.append((axis, size[axis]))
        size[axis] = 2 * size[axis] + 1
    dots: dict[tuple[int, int], None] = {}
    for _ in range(120_000 if large else rng.randint(1, 40)):
        x, y = rng.choice(drawing)
        for axis, crease in unfolds:
            if rng.random() < 0.5:
                x, y = (2 * crease - x, y) if axis == "x" else (x, 2 * crease - y)
        dots[x, y] = None
    for x, y in dots:
        print(f"{x},{y}")
    print()
    for axis, crease in reversed(unfolds):
        print(f"fold along {axis}={crease}")


if __name__ == "__main__":
    main()
