"""Prints an input for bread-walkers: gen.py SEED small|large."""

import random
import sys


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 100 if large else rng.randint(4, 15)
    # No two camps or shops touch, even at a corner, so closing them never cuts a way.
    cells = [(r, c) for r in range(1, n + 1) for c in range(1, n + 1)]
    rng.shuffle(cells)
    sites: list[tuple[int, int]] = []
    near: set[tuple[int, int]] = set()
    for r, c in cells:
        if (r, c) not in near:
            sites.append((r, c))
            near |= {(r + y, c + x) for y in (-1, 0, 1) for x in (-1, 0, 1)}
    m = 200 if large else rng.randint(1, min(30, len(sites) // 2))
    if large or rng.random() < 0.5:
        # Camps lie north of the shops, for long walks.
        sites.sort()
    camps = set(sites[: m + rng.randint(0, min(m, len(sites) - 2 * m))])
    shops = rng.sample(sites[len(camps) :], m)
    print(n, m)
    for r in range(1, n + 1):
        print(*(int((r, c) in camps) for c in range(1, n + 1)))
    print("\n".join(f"{r} {c}" for r, c in shops))


if __name__ == "__main__":
    main()
