"""Prints an input for dream-tiles: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n, m = (1300, 1300) if large else (rng.randint(1, 10), rng.randint(1, 10))
    tiles = [rng.choices("01234", [2, 8, 3, 3, 5], k=m) for _ in range(n)]
    # Plain corners keep a large maze from being shut at either end.
    plain = 4 if large else 1
    for r in range(plain):
        for c in range(plain):
            tiles[r][c] = tiles[-1 - r][-1 - c] = "1"
    print(n, m)
    print("\n".join(" ".join(row) for row in tiles))


if __name__ == "__main__":
    main()
