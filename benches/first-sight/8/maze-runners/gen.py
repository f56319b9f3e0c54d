"""Prints an input for maze-runners: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 200 if large else rng.randint(4, 10)
    m = 3000 if large else rng.randint(1, 10)
    k = 3000 if large else rng.randint(1, 100)
    density = 0.6 if large else rng.uniform(0.2, 0.8)
    wall = [[rng.randint(1, 9) if rng.random() < density else 0 for _ in range(n)] for _ in range(n)]
    cells = [(r, c) for r in range(n) for c in range(n)]
    door = cells.pop(rng.randrange(len(cells)))
    places = [*rng.choices(cells, k=m), door]
    for r, c in places:
        wall[r][c] = 0
    print(n, m, k)
    for row in wall:
        print(*row)
    for r, c in places:
        print(r + 1, c + 1)


if __name__ == "__main__":
    main()
