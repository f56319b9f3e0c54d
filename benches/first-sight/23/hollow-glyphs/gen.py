"""Prints an input for hollow-glyphs: gen.py SEED small|large."""

import random
import sys


def draw(rng: random.Random, rows: list[list[str]], top: int, left: int, height: int, width: int) -> None:
    """Draws a block with up to five holes, and notches in its top edge."""
    for r in range(top, top + height):
        rows[r][left : left + width] = "1" * width
    for c in range(left + 1, left + width - 1):
        rows[top][c] = rng.choice("01")
    slots = [(r, c) for r in range(top + 2, top + height - 3, 4) for c in range(left + 1, left + width - 3, 4)]
    for r, c in rng.sample(slots, min(len(slots), rng.randint(0, 5))):
        for below in range(rng.randint(1, 3)):
            length = rng.randint(1, 3)
            rows[r + below][c : c + length] = "0" * length


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(400 if large else 3):
        height, digits = (200, 50) if large else (rng.randint(16, 50), rng.randint(4, 12))
        rows = [["0"] * (4 * digits) for _ in range(height)]
        pitch = rng.randint(16, min(40, height, 4 * digits))
        for top in range(0, height - pitch + 1, pitch):
            for left in range(0, 4 * digits - pitch + 1, pitch):
                draw(rng, rows, top, left, rng.randint(8, pitch - 1), rng.randint(8, pitch - 1))
        print(height, digits)
        for row in rows:
            print(f"{int(''.join(row), 2):0{digits}x}")
    print(0, 0)


if __name__ == "__main__":
    main()
