"""Prints an input for battleground: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 100 if large else rng.randint(2, 8)
    m = 2000 if large else rng.randint(1, min(n * n, 30))
    k = 2500 if large else rng.randint(1, 500)
    top = 100000 if large else rng.choice([5, 100, 100000])
    guns = [[rng.randint(1, top) if rng.random() < 0.7 else 0 for _ in range(n)] for _ in range(n)]
    places = [divmod(i, n) for i in rng.sample(range(n * n), m)]
    for r, c in places:
        guns[r][c] = 0
    skills = rng.sample(range(1, 3 * m + 1), m)
    print(n, m, k)
    for row in guns:
        print(*row)
    for (r, c), skill in zip(places, skills, strict=True):
        print(r + 1, c + 1, rng.randrange(4), skill)


if __name__ == "__main__":
    main()
