"""Prints an input for bumper-table: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    m, n = (50, 50) if large else (rng.randint(3, 9), rng.randint(3, 9))
    inside = [(x, y) for x in range(2, m) for y in range(2, n)]
    rng.shuffle(inside)
    bumpers = 300 if large else rng.randint(0, len(inside) // 2)
    print(m, n)
    print(rng.randint(0, 3))
    print(bumpers)
    for x, y in inside[:bumpers]:
        print(x, y, rng.randint(-5, 20), rng.randint(0, 4))
    free = inside[bumpers:]
    for _ in range(30000 if large else rng.randint(1, 6)):
        print(*rng.choice(free), rng.randrange(4), rng.randint(1, 8000 if large else 60))


if __name__ == "__main__":
    main()
