"""Write an input for reflections: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    patterns: list[str] = []
    for _ in range(2000 if large else 6):
        height, width = rng.randint(7, 17), rng.randint(7, 17)
        grid = [rng.choices("#.", k=width) for _ in range(height)]
        across, down = rng.randint(1, width - 1), rng.randint(1, (height - 1) // 2)
        for row in grid:
            for i in range(min(across, width - across)):
                row[across + i] = row[across - 1 - i]
        for i in range(down):
            grid[down + i] = grid[down - 1 - i][:]
        # A smudge outside the vertical mirror's span spoils only the horizontal one.
        col = 0 if across * 2 > width else width - 1
        grid[0][col] = "#" if grid[0][col] == "." else "."
        if rng.random() < 0.5:
            grid = [list(column) for column in zip(*grid, strict=False)]
        patterns.append("\n".join("".join(row) for row in grid))
    print("\n\n".join(rng.choices(patterns, k=62_000) if large else patterns))


if __name__ == "__main__":
    main()
