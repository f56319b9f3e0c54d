"""Prints an input for castle-expansion: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n, m = (3000, 3000) if large else (rng.randint(2, 15), rng.randint(2, 15))
    p = 9 if large else rng.randint(1, min(9, n * m))
    walls = 0.25 if large else rng.choice([0, 0.2, 0.4])
    far = 5 if large else rng.choice([1, 3, 5, 10**9])
    castles = 10 * p if large else rng.randint(p, min(3 * p, n * m))
    board = [rng.choices(".#", [1 - walls, walls], k=m) for _ in range(n)]
    for i, place in enumerate(rng.sample(range(n * m), castles)):
        board[place // m][place % m] = str(i % p + 1)
    print(n, m, p)
    print(*(rng.randint(1, far) for _ in range(p)))
    for row in board:
        print("".join(row))


if __name__ == "__main__":
    main()
