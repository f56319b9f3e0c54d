"""Prints an input for ancient-ruins: gen.py SEED small|large."""

import random
import sys


def has_relic(piece: list[list[int]]) -> bool:
    # A group of three or more has a piece with two like neighbours.
    for r in range(5):
        for c in range(5):
            near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            if sum(0 <= a < 5 and 0 <= b < 5 and piece[a][b] == piece[r][c] for a, b in near) >= 2:
                return True
    return False


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 1500 if large else 8
    print(cases)
    for _ in range(cases):
        k = 10 if large else rng.randint(1, 10)
        # A turn takes about eight pieces, so this wall is ample.
        m = 300
        while True:
            piece = [rng.choices(range(1, 8), k=5) for _ in range(5)]
            if not has_relic(piece):
                break
        print(k, m)
        for row in piece:
            print(*row)
        print(*rng.choices(range(1, 8), k=m))


if __name__ == "__main__":
    main()
