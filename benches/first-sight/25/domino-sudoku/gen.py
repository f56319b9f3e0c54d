"""Prints an input for domino-sudoku: gen.py SEED small|large."""

import random
import sys


def sudoku(rng: random.Random) -> list[int]:
    """A full sudoku, row by row."""
    digits: list[int] = []

    def fill() -> bool:
        if len(digits) == 81:
            return True
        row, col = divmod(len(digits), 9)
        seen = set(digits[row * 9 :] + digits[col::9])
        for r in range(row - row % 3, row):
            seen.update(digits[r * 9 + col - col % 3 :][:3])
        for digit in rng.sample(range(1, 10), 9):
            if digit not in seen:
                digits.append(digit)
                if fill():
                    return True
                digits.pop()
        return False

    fill()
    return digits


def cut(digits: list[int]) -> list[tuple[int, int]] | None:
    """Cuts a sudoku into all 45 pieces, or gives up. A single digit is a piece that has the same cell twice."""
    pieces = [(a, b) for a in range(81) for b in (a, a + 1, a + 9) if b < 81 and (b != a + 1 or b % 9)]
    needs = {(a, b): {a, b, 81 + (1 << digits[a] | 1 << digits[b])} for a, b in pieces}
    budget = 300

    def cover(missing: set[int], free: list[tuple[int, int]]) -> list[tuple[int, int]] | None:
        nonlocal budget
        budget -= 1
        if not missing:
            return []
        if budget < 0:
            return None
        offers: dict[int, list[tuple[int, int]]] = {need: [] for need in sorted(missing)}
        for piece in free:
            for need in needs[piece]:
                offers[need].append(piece)
        for piece in min(offers.values(), key=len):
            rest = cover(missing - needs[piece], [p for p in free if needs[p].isdisjoint(needs[piece])])
            if rest is not None:
                return [piece, *rest]
        return None

    everything = {need for piece in pieces for need in needs[piece]}
    return cover(everything, pieces) if len(everything) == 81 + 45 else None


def solved(rng: random.Random) -> tuple[list[int], list[tuple[int, int]]]:
    while True:
        digits = sudoku(rng)
        if pieces := cut(digits):
            return digits, pieces


def place(at: int) -> str:
    return f"{'ABCDEFGHI'[at // 9]}{at % 9 + 1}"


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    for _ in range(5 if large else 1):
        digits, pieces = solved(rng)
        for _ in range(20 if large else rng.randint(1, 4)):
            label = [0, *rng.sample(range(1, 10), 9)]
            given = rng.sample([(a, b) for a, b in pieces if a != b], rng.randint(10, 14 if large else 35))
            print(len(given))
            for a, b in given:
                print(label[digits[a]], place(a), label[digits[b]], place(b))
            print(*(place(a) for _, a in sorted((label[digits[a]], a) for a, b in pieces if a == b)))
    print(0)


if __name__ == "__main__":
    main()
