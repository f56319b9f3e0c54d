"""Prints an input for medusa-warriors: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 250 if large else rng.randint(4, 14)
    m = 5000 if large else rng.randint(0, 40)
    density = 0.15 if large else rng.choice([0.0, 0.2, 0.35])
    town = [[int(rng.random() < density) for _ in range(n)] for _ in range(n)]
    cells = [divmod(i, n) for i in range(n * n)]
    home, park = [cells[0], cells[-1]] if large else rng.sample(cells, 2)
    if large:
        # The rim is all road, so the park can be reached.
        for i in range(n):
            town[0][i] = town[-1][i] = town[i][0] = town[i][-1] = 0
        # Two walls with gaps at opposite ends lead her back and forth across the town.
        town[n // 3] = [1] * (n - 5) + [0] * 5
        town[2 * n // 3] = [0] * 5 + [1] * (n - 5)
    for r, c in (home, park):
        town[r][c] = 0
    cells.remove(home)
    print(n, m)
    print(*home, *park)
    print(*(x for warrior in rng.choices(cells, k=m) for x in warrior))
    for row in town:
        print(*row)


if __name__ == "__main__":
    main()
