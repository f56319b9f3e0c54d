"""Prints an input for rotating-message: gen.py SEED small|large."""

import random
import string
import sys


def one_round(key: str, height: int, width: int) -> list[int]:
    """For each cell, the cell whose character it holds after a round."""
    source = list(range(height * width))
    ring = [-width - 1, -width, -width + 1, 1, width + 1, width, width - 1, -1]
    inner = [r * width + c for r in range(1, height - 1) for c in range(1, width - 1)]
    for i, centre in enumerate(inner):
        held = [source[centre + offset] for offset in ring]
        shift = 1 if key[i % len(key)] == "R" else -1
        for j, offset in enumerate(ring):
            source[centre + offset] = held[(j - shift) % 8]
    return source


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (400, 500) if large else (rng.randint(3, 8), rng.randint(5, 16))
    key = "".join(rng.choices("LR", k=37 if large else rng.randint(1, 7)))
    source = one_round(key, height, width)
    paper = rng.choices(string.ascii_uppercase + string.digits + "....", k=height * width)
    length = 200 if large else rng.randint(1, width - 2)
    start = rng.randrange(height) * width + rng.randint(0, width - length - 2)
    for cell, ch in enumerate([">", *rng.choices(string.ascii_uppercase, k=length), "<"], start):
        for _ in range(100):
            cell = source[cell]
        paper[cell] = ch
    print(key, end="\n\n")
    for r in range(height):
        print("".join(paper[r * width : (r + 1) * width]))


if __name__ == "__main__":
    main()
