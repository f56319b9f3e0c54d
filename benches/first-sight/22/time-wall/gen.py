"""Prints an input for time-wall: gen.py SEED small|large."""

import random
import sys


def field(rng: random.Random, side: int) -> list[list[int]]:
    return [rng.choices([0, 1], [6, 1], k=side) for _ in range(side)]


def case(rng: random.Random, n: int, m: int) -> None:
    floor = field(rng, n)
    top, left = rng.randint(1, n - m - 1), rng.randint(1, n - m - 1)
    for r in range(-1, m + 1):
        for c in range(-1, m + 1):
            floor[top + r][left + c] = 3 if 0 <= r < m and 0 <= c < m else 1
    k = rng.randrange(m)
    r, c = rng.choice([(-1, k), (m, k), (k, -1), (k, m)])
    floor[top + r][left + c] = 0
    free = [(r, c) for r in range(n) for c in range(n) if floor[r][c] == 0]
    (r, c), *anomalies = rng.sample(free, min(len(free), rng.randint(2, 11), n // 2))
    floor[r][c] = 4
    faces = [field(rng, m) for _ in range(5)]
    faces[4][rng.randrange(m)][rng.randrange(m)] = 2
    print(n, m, len(anomalies))
    for picture in [floor, *faces]:
        print("\n".join(" ".join(map(str, row)) for row in picture))
    for r, c in anomalies:
        print(r, c, rng.randrange(4), rng.randint(1, 20))


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 150 if large else 10
    print(cases)
    for _ in range(cases):
        m = 40 if large else rng.randint(2, 5)
        case(rng, 100 if large else m + rng.randint(4, 8), m)


if __name__ == "__main__":
    main()
