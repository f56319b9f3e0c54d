"""Prints an input for buggy-bot: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 10, "max": 1, "large": 20000}[size]
    print(cases)
    for _ in range(cases):
        low, high = {"small": (2, 7), "max": (50, 50), "large": (20, 35)}[size]
        n, m = rng.randint(low, high), rng.randint(low, high)
        maze = ["."] * (n * m)
        for wall in rng.sample(range(n * m), rng.randint(0, n * m // (5 if size == "small" else 30))):
            maze[wall] = "#"
        start = end = rng.randrange(n * m)
        while end == start:
            r, c = start // m + rng.randint(-5, 5), start % m + rng.randint(-5, 5)
            if 0 <= r < n and 0 <= c < m:
                end = r * m + c
        maze[start], maze[end] = "S", "E"
        print(n, m)
        print("\n".join("".join(maze[r * m : (r + 1) * m]) for r in range(n)))
        print("".join(rng.choices("0123", k=rng.randint(1, 20) if size == "small" else 100)))


if __name__ == "__main__":
    main()
