"""Prints an input for flower-garden: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (50, 50) if large else (rng.randint(3, 9), rng.randint(3, 9))
    green, red = (3, 3) if large else (rng.randint(1, 3), rng.randint(1, 3))
    fertile = 10 if large else rng.randint(green + red, 8)
    lakes = 0.15 if large else rng.uniform(0, 0.4)
    cells = rng.choices("01", [lakes, 1 - lakes], k=height * width)
    for at in rng.sample(range(height * width), fertile):
        cells[at] = "2"
    print(height, width, green, red)
    for r in range(height):
        print(*cells[r * width : (r + 1) * width])


if __name__ == "__main__":
    main()
