"""Prints an input for laser-mirrors: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    w, h = (1300, 1300) if large else (rng.randint(2, 15), rng.randint(1, 15))
    walls = 0.2 if large else rng.choice([0.1, 0.3, 0.6])
    rows = [["*" if rng.random() < walls else "." for _ in range(w)] for _ in range(h)]
    ends = [0, w * h - 1] if large else rng.sample(range(w * h), 2)
    (r, c), (end_r, end_c) = (divmod(i, w) for i in ends)
    rows[r][c] = "C"
    # Clear a winding way, so that there is always an answer.
    while (r, c) != (end_r, end_c):
        if rng.randrange(abs(end_r - r) + abs(end_c - c)) < abs(end_r - r):
            r += 1 if end_r > r else -1
        else:
            c += 1 if end_c > c else -1
        rows[r][c] = "."
    rows[r][c] = "C"
    print(w, h)
    for row in rows:
        print("".join(row))


if __name__ == "__main__":
    main()
