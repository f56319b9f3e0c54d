"""Prints an input for coin-jumps: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows = 3100 if large else rng.randint(1, 20)
    cols = 3100 if large else rng.randint(1, 20)
    # With these on the diagonals in turn, every jump up or left ends the game, so there is no cycle.
    acyclic = ["147", "258", "H"]
    noise = 0.0 if large else rng.choice([0.0, 0.1, 0.3, 1.0])
    print(rows, cols)
    for r in range(rows):
        row = [rng.choice("1122334456789HHH" if rng.random() < noise else acyclic[(r + c) % 3]) for c in range(cols)]
        if r == 0 and row[0] == "H":
            row[0] = "1"
        print("".join(row))


if __name__ == "__main__":
    main()
