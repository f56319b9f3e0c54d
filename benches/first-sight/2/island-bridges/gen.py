"""Print a random sea with rectangular islands that do not touch along a side."""

import random
import sys


def main(rng: random.Random, large: bool) -> None:
    while True:
        n, m = (1600, 1600) if large else (rng.randint(5, 10), rng.randint(5, 10))
        land = [[0] * m for _ in range(n)]
        islands = 0
        for _ in range(150_000 if large else 6):
            h, w = rng.randint(1 + large, 4), rng.randint(1 + large, 4)
            r, c = rng.randint(0, n - h), rng.randint(0, m - w)
            if not any(any(row[max(c - 1, 0) : c + w + 1]) for row in land[max(r - 1, 0) : r + h + 1]):
                islands += 1
                for row in land[r : r + h]:
                    row[c : c + w] = [1] * w
        if islands >= 2:
            break
    print(n, m)
    for row in land:
        print(*row)


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
