"""Prints an input for collision-risks: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    rows, cols = (100, 100) if large else (rng.randint(2, 10), rng.randint(2, 10))
    points = 100 if large else rng.randint(2, min(8, rows * cols))
    robots, stops = (500, 500) if large else (rng.randint(2, 10), rng.randint(2, 6))
    print(rows, cols, points, robots, stops)
    for place in rng.sample(range(rows * cols), points):
        print(place // cols + 1, place % cols + 1)
    for _ in range(robots):
        route = [rng.randrange(points)]
        while len(route) < stops:
            route.append((route[-1] + rng.randrange(1, points)) % points)
        print(*(point + 1 for point in route))


if __name__ == "__main__":
    main()
