"""Print random patterns, each with one exact mirror line and one that is wrong in one cell."""

import random
import sys


def transposed(rows: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*rows, strict=False)]


def errors(rows: list[str]) -> list[int]:
    return [
        sum(x != y for a, b in zip(rows[:k][::-1], rows[k:], strict=False) for x, y in zip(a, b, strict=False))
        for k in range(1, len(rows))
    ]


def pattern(rng: random.Random) -> str:
    while True:
        h, w = rng.randrange(5, 18, 2), rng.randrange(5, 18, 2)
        above, left = rng.randint(1, h - 1), rng.randint(1, w - 1)
        base = [rng.choices(".#", k=w) for _ in range(h)]
        cells = [base[2 * above - 1 - r if above <= r < 2 * above else r][:] for r in range(h)]
        for row in cells:
            for k in range(min(left, w - left)):
                row[left + k] = row[left - 1 - k]
        r, c = rng.randrange(h), rng.randrange(w)
        cells[r][c] = "." if cells[r][c] == "#" else "#"
        rows = ["".join(row) for row in cells]
        found = errors(rows) + errors(transposed(rows))
        if found.count(0) == found.count(1) == 1:
            return "\n".join(rows)


def main(rng: random.Random, large: bool) -> None:
    pool = [pattern(rng) for _ in range(1000 if large else rng.randint(1, 8))]
    print("\n\n".join(rng.choices(pool, k=60_000) if large else pool))


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1])), sys.argv[2] == "large")
