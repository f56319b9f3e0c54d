"""Prints an input for regex-rooms: gen.py SEED small|large."""

import random
import sys

Cell = tuple[int, int]
STEPS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def carve(rng: random.Random, side: int, start: Cell) -> dict[Cell, list[tuple[str, Cell]]]:
    """A maze on a square, as the doors that lead onward from each room."""
    onward: dict[Cell, list[tuple[str, Cell]]] = {start: []}
    path = [start]
    while path:
        r, c = path[-1]
        near = [(letter, (r + dr, c + dc)) for letter, (dr, dc) in STEPS.items()]
        free = [(letter, n) for letter, n in near if 0 <= n[0] < side and 0 <= n[1] < side and n not in onward]
        if free:
            letter, room = rng.choice(free)
            onward[r, c].append((letter, room))
            onward[room] = []
            path.append(room)
        else:
            path.pop()
    return onward


def main() -> None:
    rng = random.Random(int(sys.argv[1]))
    side = 650 if sys.argv[2] == "large" else rng.choice([2, 4, 7, 12, 70])
    start = (rng.randrange(side), rng.randrange(side))
    onward = carve(rng, side, start)
    out: list[str] = []
    todo: list[str | Cell] = ["$", start, "^"]
    while todo:
        item = todo.pop()
        if isinstance(item, str):
            out.append(item)
            continue
        if rng.random() < 0.001:
            out.append(rng.choice(["(NEWS|)", "(WSNE|)", "(SSNN|)"]))
        doors = onward[item]
        parts: list[str | Cell] = []
        for letter, room in doors:
            parts += ["|", letter, room]
        todo += reversed(["(", *parts[1:], ")"] if len(doors) > 1 else parts[1:])
    print("".join(out))


if __name__ == "__main__":
    main()
