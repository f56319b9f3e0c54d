"""Prints an input for two-prisoners: gen.py SEED small|large."""

import random
import sys


def prison(rng: random.Random, h: int, w: int, weights: list[int]) -> list[list[str]]:
    field = [rng.choices(".#*", weights, k=w) for _ in range(h)]
    prisoners = [divmod(i, w) for i in rng.sample(range(h * w), 2)]
    for r, c in prisoners:
        # Walls become doors along one straight line, so that there is a way out.
        dr, dc = rng.choice([(-1, 0), (1, 0), (0, -1), (0, 1)])
        field[r][c] = "$"
        while 0 <= r < h and 0 <= c < w:
            if field[r][c] == "*":
                field[r][c] = "#"
            r, c = r + dr, c + dc
    return field


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 12 if large else rng.randint(1, 8)
    print(cases)
    for _ in range(cases):
        h = 500 if large else rng.randint(2, 14)
        w = 500 if large else rng.randint(2, 14)
        weights = [3, 5, 2] if large else [rng.randint(1, 3), rng.randint(1, 6), rng.randint(1, 6)]
        print(h, w)
        for row in prison(rng, h, w, weights):
            print("".join(row))


if __name__ == "__main__":
    main()
