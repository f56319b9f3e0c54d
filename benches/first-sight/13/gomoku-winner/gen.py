"""Prints an input for gomoku-winner: gen.py SEED small|large."""

import random
import sys


def fives(stones: int, width: int) -> list[int]:
    """For each direction, the bits at which a line of exactly five stones starts."""
    starts = []
    for step in (1, width - 1, width, width + 1):
        found = stones & ~(stones << step) & ~(stones >> 5 * step)
        for k in range(1, 5):
            found &= stones >> k * step
        starts.append(found)
    return starts


def position(rng: random.Random, n: int, won: bool) -> list[str]:
    """The rows of a board with one winning line if `won`, and otherwise none."""
    width = n + 1  # An empty column keeps lines from running into the next row.
    board = sum(((1 << n) - 1) << r * width for r in range(n))
    while True:
        taken = board & (rng.getrandbits(n * width) | rng.getrandbits(n * width) | rng.getrandbits(n * width))
        black = taken & rng.getrandbits(n * width)
        colours = [black, taken ^ black]
        for i in range(2):
            while any(starts := fives(colours[i], width)):
                colours[i] &= ~max(starts)
        if not won:
            break
        dr, dc = rng.choice([(0, 1), (1, 0), (1, 1), (1, -1)])
        r, c = rng.randrange(n - 4 * dr), rng.randrange(n - 4 * abs(dc)) + 4 * (dc < 0)
        line = sum(1 << (r + k * dr) * width + c + k * dc for k in range(5))
        winner = rng.randrange(2)
        colours[winner] |= line
        colours[1 - winner] &= ~line
        if sum(found.bit_count() for stones in colours for found in fives(stones, width)) == 1:
            break
    ones, twos = (f"{stones:0{n * width}b}"[::-1] for stones in colours)
    cells = ["1" if a == "1" else "2" if b == "1" else "0" for a, b in zip(ones, twos, strict=True)]
    return [" ".join(cells[r * width : r * width + n]) for r in range(n)]


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 30 if large else rng.randint(1, 5)
    print(cases)
    for _ in range(cases):
        n = 400 if large else rng.choice([19, rng.randint(5, 19)])
        print(n)
        print("\n".join(position(rng, n, won=rng.random() < (0.2 if large else 0.7))))


if __name__ == "__main__":
    main()
