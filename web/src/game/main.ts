// An exported game. The browser remembers which level it is on, and which are solved.

import { byId } from "../dom.ts";
import { Engine } from "../engine/engine.ts";
import { load, save } from "../storage.ts";
import { Player } from "./player.ts";
import type { Game } from "./session.ts";

const text = byId("game").textContent;
const game: Game = JSON.parse(text);
// Files on one disk may share their storage, and two games a name.
const key = `game:${game.name}:${text.length}`;
const { level, solved } = Object(load(key));
const isLevel = (index: unknown) => Number.isInteger(index) && (index as number) in game.levels;

const remember = () => save(key, { level: player.level, solved: [...player.solved] });
const player: Player = new Player({ moves: new Engine(), hints: new Engine() }, { onLevel: remember, onWin: remember });
for (const index of Array.isArray(solved) ? solved.filter(isLevel) : []) player.solved.add(index);

document.title = byId("name").textContent = game.name;
byId("aim").textContent = /^#+(.*)/.exec(game.rules)?.[1].trim() ?? "";
document.body.append(player.element);
player.element.focus();
// There is nothing else on the page to take the keys.
document.documentElement.onclick = () => document.activeElement === document.body && player.element.focus();
player.load(game, isLevel(level) ? level : 0, { keepsPlace: false });
