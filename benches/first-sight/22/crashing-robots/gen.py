"""Prints an input for crashing-robots: gen.py SEED small|large."""

import random
import sys

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def warehouse(rng: random.Random, a: int, b: int, n: int, m: int) -> None:
    places = [(p % a + 1, p // a + 1) for p in rng.sample(range(a * b), n)]
    facing = [rng.randrange(4) for _ in places]
    lines = [f"{a} {b}", f"{n} {m}"] + [f"{x} {y} {'NESW'[d]}" for (x, y), d in zip(places, facing, strict=True)]
    taken = set(places)
    # The orders before this one are cut short so that nothing crashes.
    careless = rng.randint(m * 3 // 4, m + m // 8)
    for k in range(m):
        who, what = rng.randrange(n), rng.choice("FFFFLR")
        times = rng.randint(1, max(a, b) // 2 + 1)
        if what == "F" and k < careless:
            (x, y), (dx, dy) = places[who], STEPS[facing[who]]
            free = 0
            while free < times and 1 <= x + dx <= a and 1 <= y + dy <= b and (x + dx, y + dy) not in taken:
                x, y, free = x + dx, y + dy, free + 1
            taken.remove(places[who])
            taken.add((x, y))
            places[who] = (x, y)
            what, times = ("F", free) if free else (rng.choice("LR"), times)
        if what != "F":
            times = rng.randint(1, 7)
            facing[who] = (facing[who] + (times if what == "R" else -times)) % 4
        lines.append(f"{who + 1} {what} {times}")
    print("\n".join(lines))


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    cases = 500 if large else 6
    print(cases)
    for _ in range(cases):
        if large:
            warehouse(rng, 100, 100, 100, 2000)
        else:
            warehouse(rng, rng.randint(2, 7), rng.randint(3, 7), rng.randint(1, 6), rng.randint(1, 30))


if __name__ == "__main__":
    main()
