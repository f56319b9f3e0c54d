"""Usage: python3 gen.py SEED small|max|large. Prints one shark-fishing input."""

import random
import sys


def small(rng: random.Random) -> list[str]:
    rows, cols = rng.randint(2, 6), rng.randint(2, 6)
    cells = [(r, c) for r in range(1, rows + 1) for c in range(1, cols + 1)]
    count = rng.choice([rng.randint(0, len(cells)), rng.randint(0, len(cells)), len(cells)])
    sizes = rng.sample(range(1, rng.choice([count + 2, 10001])), count)
    lines = [f"{rows} {cols} {count}"]
    for (r, c), size in zip(rng.sample(cells, count), sizes, strict=True):
        direction = rng.randint(1, 4)
        span = (rows if direction <= 2 else cols) - 1
        speed = rng.choice([0, 1, span, 2 * span, rng.randint(0, 12), rng.randint(0, 1000)])
        lines.append(f"{r} {c} {speed} {direction} {size}")
    return lines


def crowded(rng: random.Random, rows: int, cols: int, top_speed: int, wild_share: float) -> list[str]:
    """A full board that stays crowded.

    Random sharks eat each other within a few seconds. Here most sharks of a row
    share a speed that is a multiple of cols-1, so they never meet one another.
    A few wild ones swim at any high speed in any direction.
    """
    sizes = list(range(1, rows * cols + 1))
    rng.shuffle(sizes)
    span = cols - 1
    lines = []
    for r in range(1, rows + 1):
        row_speed = (top_speed // span - rng.randint(0, 1)) * span
        for c in range(1, cols + 1):
            if rng.random() < wild_share:
                speed, direction = rng.randint(top_speed * 9 // 10, top_speed), rng.randint(1, 4)
            else:
                speed, direction = row_speed, rng.randint(3, 4)
            lines.append(f"{r} {c} {speed} {direction} {sizes.pop()}")
    rng.shuffle(lines)
    return [f"{rows} {cols} {rows * cols}"] + lines


def maximum(rng: random.Random) -> list[str]:
    return crowded(rng, 100, 100, 1000, 0.03)


def large(rng: random.Random) -> list[str]:
    return crowded(rng, 200, 500, 1000000, 0.03)


def main() -> None:
    sizes = {"small": small, "max": maximum, "large": large}
    if len(sys.argv) != 3 or sys.argv[2] not in sizes:
        sys.exit(__doc__)
    print("\n".join(sizes[sys.argv[2]](random.Random(int(sys.argv[1])))))


if __name__ == "__main__":
    main()
