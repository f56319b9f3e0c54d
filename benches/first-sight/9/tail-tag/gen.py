"""Prints an input for tail-tag: gen.py SEED small|large."""

import random
import sys


def rim(top: int, left: int, bottom: int, right: int) -> list[tuple[int, int]]:
    """The cells round a rectangle, clockwise."""
    return (
        [(top, c) for c in range(left, right)]
        + [(r, right) for r in range(top, bottom)]
        + [(bottom, c) for c in range(right, left, -1)]
        + [(r, left) for r in range(bottom, top, -1)]
    )


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    n = 100 if large else rng.randint(3, 20)
    wanted = 100 if large else rng.randint(1, 5)
    rounds = 80000 if large else rng.randint(1, 1000)
    rows = [[0] * n for _ in range(n)]
    near_track: set[tuple[int, int]] = set()
    teams = 0
    for _ in range(200 * wanted):
        h, w = rng.randint(3, min(n, 12)), rng.randint(3, min(n, 12))
        top, left = rng.randint(0, n - h), rng.randint(0, n - w)
        track = rim(top, left, top + h - 1, left + w - 1)
        if not near_track.isdisjoint(track):
            continue
        near_track.update((r + dr, c + dc) for r, c in track for dr in (-1, 0, 1) for dc in (-1, 0, 1))
        start = rng.randrange(len(track))
        track = (track[start:] + track[:start])[:: rng.choice([1, -1])]
        people = len(track) if rng.random() < 0.2 else rng.randint(3, len(track))
        marks = [1] + [2] * (people - 2) + [3] + [4] * (len(track) - people)
        for (r, c), mark in zip(track, marks, strict=True):
            rows[r][c] = mark
        teams += 1
        if teams == wanted:
            break
    print(n, teams, rounds)
    for row in rows:
        print(*row)


if __name__ == "__main__":
    main()
