"""Prints an input for rush-hour: gen.py SEED small|large."""

import random
import sys
from string import ascii_uppercase


def make_lot(rng: random.Random, cars: int) -> list[list[str]]:
    """Parks the red car A in the third row, and up to `cars` others. No other car lies along that row."""
    lot = [["."] * 6 for _ in range(6)]
    red = rng.randint(0, 2)
    lot[2][red] = lot[2][red + 1] = "A"
    for letter in ascii_uppercase[1 : cars + 1]:
        for _ in range(50):
            length = rng.choice([2, 2, 2, 3])
            lane, place = rng.randrange(6), rng.randint(0, 6 - length)
            across = lane != 2 and rng.random() < 0.5
            spots = [(lane, p) if across else (p, lane) for p in range(place, place + length)]
            if all(lot[r][c] == "." for r, c in spots):
                for r, c in spots:
                    lot[r][c] = letter
                break
    return lot


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    boards = 350 if large else rng.randint(1, 5)
    print(boards)
    for _ in range(boards):
        print()
        for row in make_lot(rng, rng.randint(9, 12) if large else rng.randint(2, 12)):
            print("".join(row))


if __name__ == "__main__":
    main()
