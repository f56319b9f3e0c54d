"""Prints an input for cave-boss: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 30 if large else 10
    print(cases)
    for _ in range(cases):
        n, m = (50, 50) if large else (rng.randint(3, 8), rng.randint(3, 8))
        density = rng.choice([0.005, 0.02, 0.05] if large else [0.03, 0.15, 0.4])
        cave = [[int(rng.random() < density) for _ in range(m)] for _ in range(n)]
        r, c = rng.randint(1, n - 2), rng.randint(1, m - 2)
        dr, dc = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        cave[r][c], cave[r + dr][c + dc] = 3, 2
        print(n, m)
        print("\n".join(" ".join(map(str, row)) for row in cave))
        if large:
            print(rng.randint(20000, 100000), rng.randint(1, 3), rng.randint(3000, 6000), rng.randint(10, 40))
        else:
            print(rng.randint(1, 200), rng.randint(1, 5), rng.randint(1, 150), rng.randint(1, 12))


if __name__ == "__main__":
    main()
