"""Prints an input for gravity-flips: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    height, width = (2200, 2200) if large else (rng.randint(4, 12), rng.randint(4, 12))
    rows = [rng.choices(".#", weights=[78, 22], k=width) for _ in range(height)]
    if large or rng.random() < 0.8:
        rows[0] = ["#"] * width
        rows[-1] = ["#"] * width
    if large:
        rows[height // 2][width // 2 - 20 : width // 2 + 20] = ["."] * 40
        rows[height // 2 + 1][width // 2 - 20 : width // 2 + 20] = ["#"] * 40
        rows[height // 2][width // 2] = "C"
        rows[-2][-40:] = ["."] * 40
        rows[-2][-20] = "D"
    else:
        for mark, spot in zip("CD", rng.sample(range(width, (height - 1) * width), 2), strict=True):
            rows[spot // width][spot % width] = mark
    print(height, width)
    print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
