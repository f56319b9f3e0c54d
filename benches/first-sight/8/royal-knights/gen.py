"""Prints an input for royal-knights: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    side = 100 if large else rng.randint(4, 10)
    wanted = 700 if large else rng.randint(3, 15)
    orders = 800_000 if large else rng.randint(20, 100)
    longest = 4 if large else 3
    floor = [rng.choices([0, 1, 2], [69, 30, 1] if large else [60, 36, 4], k=side) for _ in range(side)]
    floor[0][0] = 0
    free = {(r, c) for r in range(side) for c in range(side) if floor[r][c] != 2}
    knights: list[str] = []
    while len(knights) < wanted and free:
        r, c = rng.randrange(side), rng.randrange(side)
        h, w = rng.randint(1, longest), rng.randint(1, longest)
        body = {(r + y, c + x) for y in range(h) for x in range(w)}
        if body <= free:
            free -= body
            knights.append(f"{r + 1} {c + 1} {h} {w} {rng.randint(1, 10_000 if large else 12)}")
            if not large and len(free) < side * side // 3:
                break
    print(side, len(knights), orders)
    print("\n".join(" ".join(map(str, row)) for row in floor))
    print("\n".join(knights))
    print("\n".join(f"{rng.randint(1, len(knights))} {rng.randrange(4)}" for _ in range(orders)))


if __name__ == "__main__":
    main()
