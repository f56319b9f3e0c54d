"""Prints an input for wall-follower: gen.py SEED small|max|large."""

import random
import sys


def carved(rng: random.Random, side: int) -> list[list[str]]:
    """A maze with no loops and no way out, on a board with an odd side."""
    maze = [["#"] * side for _ in range(side)]
    maze[1][1] = "."
    path = [(1, 1)]
    while path:
        r, c = path[-1]
        near = [(r - 2, c), (r + 2, c), (r, c - 2), (r, c + 2)]
        fresh = [(y, x) for y, x in near if 0 < y < side and 0 < x < side and maze[y][x] == "#"]
        if fresh:
            y, x = rng.choice(fresh)
            maze[y][x] = maze[(r + y) // 2][(c + x) // 2] = "."
            path.append((y, x))
        else:
            path.pop()
    return maze


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    size = sys.argv[2]
    cases = {"small": 8, "max": 1, "large": 2400}[size]
    mazes = [] if size == "small" else [carved(rng, 99) for _ in range(min(cases, 50))]
    print(cases)
    for _ in range(cases):
        if size == "small":
            side = rng.randint(2, 9)
            density = rng.uniform(0.1, 0.7)
            maze = [["#" if rng.random() < density else "." for _ in range(side)] for _ in range(side)]
            r, c = rng.randrange(side - 1), rng.randrange(side)
            maze[r][c], maze[r + 1][c] = ".", "#"
        else:
            maze = [row[:] for row in rng.choice(mazes)]
            side = len(maze)
            if rng.random() < 0.7:
                maze[0][rng.randrange(1, side, 2)] = "."
            r, c = side - 2, rng.randrange(1, side, 2)
        print(side)
        print(r + 1, c + 1)
        print("\n".join("".join(row) for row in maze))


if __name__ == "__main__":
    main()
