"""Prints an input for dust-cleaners: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 200 if large else rng.randint(2, 12)
    robots = 200 if large else rng.randint(1, side)
    rounds = 1000 if large else rng.randint(1, 20)
    dusty = 0.4 if large else rng.uniform(0.05, 0.6)
    room = [
        [-1 if rng.random() < 0.15 else rng.randint(1, 100) if rng.random() < dusty else 0 for _ in range(side)]
        for _ in range(side)
    ]
    starts = [divmod(i, side) for i in rng.sample(range(side * side), robots)]
    for r, c in starts:
        room[r][c] = 0
    print(side, robots, rounds)
    for row in room:
        print(*row)
    for r, c in starts:
        print(r + 1, c + 1)


if __name__ == "__main__":
    main()
