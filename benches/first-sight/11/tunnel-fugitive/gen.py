"""Prints an input for tunnel-fugitive: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 3 if large else rng.randint(1, 6)
    print(cases)
    for _ in range(cases):
        n = 1270 if large else rng.randint(5, 15)
        m = 1270 if large else rng.randint(5, 15)
        hours = 1500 if large else rng.randint(1, 20)
        r, c = (n // 2, m // 2) if large else (rng.randrange(n), rng.randrange(m))
        crossings = 14 if large else rng.choice([1, 5, 14])
        field = [rng.choices(range(8), [1, crossings, 1, 1, 1, 1, 1, 1], k=m) for _ in range(n)]
        field[r][c] = 1 if large else rng.randint(1, 7)
        print(n, m, r, c, hours)
        for row in field:
            print(" ".join(map(str, row)))


if __name__ == "__main__":
    main()
