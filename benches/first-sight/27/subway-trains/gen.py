"""Prints an input for subway-trains: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 10, "max": 10, "large": 80000}[size]
    print(cases)
    for _ in range(cases):
        n = rng.randint(4, 20) if size == "small" else 100
        rows = [["."] * n for _ in range(3)]
        rows[rng.randrange(3)][0] = "s"
        trains = 0
        for _ in range(rng.randint(1, 26)):
            row, length = rng.choice(rows), rng.randint(2, min(5, n - 1))
            head = rng.randint(1, n - length)
            if row[head : head + length] == ["."] * length:
                row[head : head + length] = [chr(ord("A") + trains)] * length
                trains += 1
        print(n, trains)
        print("\n".join("".join(row) for row in rows))


if __name__ == "__main__":
    main()
