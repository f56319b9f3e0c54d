"""Prints an input for herb-round: gen.py SEED small|max|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    small = (rng.randint(5, 12), rng.randint(5, 12), rng.randint(1, 4))
    height, width, kinds = {"small": small, "max": (77, 85, 5), "large": (77, 255, 9)}[sys.argv[2]]
    forest = [["#"] * width for _ in range(height)]
    for r in range(1, height - 1):
        forest[r][1:-1] = rng.choices(".#~", [75, 20, 5], k=width - 2)
    gate = width // 2
    for r in range(height - 1):
        forest[r][gate] = "."
    reached = [(1, gate)]
    seen = {(0, gate), (1, gate)}
    for r, c in reached:
        for spot in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if spot not in seen and forest[spot[0]][spot[1]] == ".":
                seen.add(spot)
                reached.append(spot)
    for herb in "ABCDEFGHI"[:kinds]:
        top, left = rng.choice(reached)
        patch = [(r, c) for r, c in reached if abs(r - top) + abs(c - left) <= 6]
        for r, c in rng.choices(patch, k=rng.randint(1, 8)):
            forest[r][c] = herb
    for row in forest:
        print("".join(row))


if __name__ == "__main__":
    main()
