"""Prints an input for six-views: gen.py SEED small|large."""

import random
import sys

Cube = tuple[int, int, int]


def views(n: int, cubes: dict[Cube, str]) -> str:
    far = n - 1
    seen = [[[(n, ".")] * n for _ in range(n)] for _ in range(6)]
    for (h, r, c), colour in cubes.items():
        spots = [(h, c, r), (h, far - r, c), (h, far - c, far - r), (h, r, far - c), (far - r, c, h), (r, c, far - h)]
        for view, (i, j, depth) in zip(seen, spots, strict=True):
            view[i][j] = min(view[i][j], (depth, colour))
    return "\n".join(" ".join("".join(colour for _, colour in view[i]) for view in seen) for i in range(n))


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(2500 if large else 5):
        n = 10 if large else rng.randint(1, 6)
        density = rng.uniform(0.1, 0.7)
        colours = "RGBYWKOP"[: rng.randint(2, 8)]
        lattice = [(h, r, c) for h in range(n) for r in range(n) for c in range(n)]
        print(n)
        print(views(n, {cube: rng.choice(colours) for cube in lattice if rng.random() < density}))
    print(0)


if __name__ == "__main__":
    main()
