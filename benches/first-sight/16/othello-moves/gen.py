"""Prints an input for othello-moves: gen.py SEED small|large."""

import random
import sys

COMPASS = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
OTHER = {"B": "W", "W": "B"}
Cell = tuple[int, int]


def flips(disks: dict[Cell, str], at: Cell, player: str) -> list[Cell]:
    found: list[Cell] = []
    for dr, dc in COMPASS:
        run = []
        r, c = at[0] + dr, at[1] + dc
        while disks.get((r, c)) == OTHER[player]:
            run.append((r, c))
            r, c = r + dr, c + dc
        if disks.get((r, c)) == player:
            found += run
    return found


def game(rng: random.Random, turns: int) -> str:
    cells = [(r, c) for r in range(1, 9) for c in range(1, 9)]
    disks = {(4, 4): "W", (4, 5): "B", (5, 4): "B", (5, 5): "W"}
    if rng.random() < 0.5:
        disks = {at: rng.choice("BW") for at in rng.sample(cells, rng.randint(2, 60))}
    player = rng.choice("BW")
    lines = ["".join(disks.get((r, c), "-") for c in range(1, 9)) for r in range(1, 9)] + [player]
    for _ in range(turns):
        if rng.random() < 0.7:
            lines.append("L")
        empty = [at for at in cells if at not in disks]
        rng.shuffle(empty)
        moves = ((side, at) for side in (player, OTHER[player]) for at in empty if flips(disks, at, side))
        move = next(moves, None)
        if move is None:
            break
        side, at = move
        disks.update(dict.fromkeys([at, *flips(disks, at, side)], side))
        lines.append(f"M{at[0]}{at[1]}")
        player = OTHER[side]
    return "\n".join([*lines, "Q"])


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    large = sys.argv[2] == "large"
    games = [game(rng, 60 if large else rng.randint(0, 60)) for _ in range(2000 if large else rng.randint(1, 4))]
    print(len(games))
    print("\n".join(games))


if __name__ == "__main__":
    main()
