"""Prints an input for halting-programs: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    commands = "<>^v_|?.+-0123456789"
    cases = 600 if large else rng.randint(3, 12)
    print(cases)
    for _ in range(cases):
        rows, cols = (20, 20) if large else (rng.randint(2, 7), rng.randint(2, 7))
        weights = [5] * 6 + [rng.randint(30, 90) if large else rng.randint(0, 30), 30, 20, 20] + [1] * 10
        program = [rng.choices(commands, weights, k=cols) for _ in range(rows)]
        r, c = rng.randrange(rows), rng.randrange(cols)
        program[r][c] = "@"
        if rng.random() < (0.6 if large else 0.2):
            # Arrows that point away from the exit make the search try every state.
            for dr, dc, arrow in [(-1, 0, "^"), (1, 0, "v"), (0, -1, "<"), (0, 1, ">")]:
                program[(r + dr) % rows][(c + dc) % cols] = arrow
        print(rows, cols)
        print("\n".join("".join(row) for row in program))


if __name__ == "__main__":
    main()
