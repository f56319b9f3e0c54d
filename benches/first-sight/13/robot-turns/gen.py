"""Prints an input for robot-turns: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    m = 1300 if large else rng.randint(1, 12)
    n = 1300 if large else rng.randint(1, 12)
    density = 0.2 if large else rng.choice([0.0, 0.2, 0.4, 0.6])
    blocked = [[int(rng.random() < density) for _ in range(n)] for _ in range(m)]
    start = (0, 0) if large else (rng.randrange(m), rng.randrange(n))
    target = (m - 1, n - 1) if large else (rng.randrange(m), rng.randrange(n))
    r, c = start
    blocked[r][c] = blocked[target[0]][target[1]] = 0
    # Clearing a random staircase makes sure that the target can be reached.
    staircase = large or rng.random() < 0.5
    while staircase and (r, c) != target:
        if rng.randrange(abs(target[0] - r) + abs(target[1] - c)) < abs(target[0] - r):
            r += 1 if target[0] > r else -1
        else:
            c += 1 if target[1] > c else -1
        blocked[r][c] = 0
    print(m, n)
    for row in blocked:
        print(" ".join(map(str, row)))
    for r, c in (start, target):
        print(r + 1, c + 1, rng.randint(1, 4))


if __name__ == "__main__":
    main()
