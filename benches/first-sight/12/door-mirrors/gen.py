"""Prints an input for door-mirrors: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 1500 if large else rng.randint(2, 14)
    weights = [55, 35, 10] if large else [rng.randint(2, 8), rng.randint(1, 6), rng.randint(1, 4)]
    house = [rng.choices(".!*", weights, k=n) for _ in range(n)]
    # A staircase with a mirror place at each bend joins the doors, so there is always an answer.
    r, c = 0, 0 if large else rng.randrange(n)
    house[r][c] = "#"
    down = True
    while r < n - 1:
        for _ in range(min(rng.randint(1, 4), n - 1 - (r if down else c))):
            r, c = (r + 1, c) if down else (r, c + 1)
            if house[r][c] == "*":
                house[r][c] = "."
        house[r][c] = "!"
        down = not down
    house[r][c] = "#"
    for _ in range(0 if large else rng.randrange(4)):
        house = [list(column) for column in zip(*reversed(house), strict=True)]
    print(n)
    for row in house:
        print("".join(row))


if __name__ == "__main__":
    main()
