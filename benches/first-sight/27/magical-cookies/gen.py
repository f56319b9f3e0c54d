"""Prints an input for magical-cookies: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    low, high = {"small": (2, 8), "max": (2000, 2000), "large": (3400, 3400)}[size]
    h, w = rng.randint(low, high), rng.randint(low, high)
    letters = b"abc" if size == "small" else b"abcdefghijklmnopqrstuvwxyz"
    colours = bytearray(rng.choices(letters, k=h * w))
    # Lines that are painted one over another are eaten in the opposite order.
    lines = rng.sample(range(h + w), rng.randint(0, h + w) if size == "small" else (h + w) * 9 // 10)
    for line in lines:
        paint = bytes([rng.choice(letters)])
        if line < h:
            colours[line * w : (line + 1) * w] = paint * w
        else:
            colours[line - h :: w] = paint * h
    print(h, w)
    for r in range(h):
        print(colours[r * w : (r + 1) * w].decode())


if __name__ == "__main__":
    main()
