import type { Engine } from "../engine/engine.ts";
import type { Outcome } from "../engine/protocol.ts";
import type { Game } from "../game/session.ts";
import type { Work } from "./work.ts";

/**
 * What Play and Export game take: the levels of the input on show if it is a pack, and otherwise each input that is one
 * level. `chosen` is the first level of the input on show.
 */
export async function gameOf(engine: Engine, work: Work): Promise<Outcome<{ game: Game; chosen: number }>> {
  const { name, rules, chosen } = work;
  const inputs = work.samples.map(({ input }) => input);
  const names = work.samples.map((sample) => sample.name);
  const found = await engine.ask("levels", { rules, inputs, chosen });
  if ("reports" in found) return found;
  const isPack = found.done[chosen].length > 1;
  const isTaken = (sample: number) =>
    sample === chosen || (!isPack && found.done[sample].length === 1 && inputs[sample].trim() !== "");
  const levels = found.done.flatMap((own, sample) =>
    (isTaken(sample) ? own : []).map(({ title, comment }, index) => ({
      sample,
      index,
      comment,
      title: title || (isPack ? "" : names[sample]),
    })),
  );
  const game = { name, rules, levels, inputs: inputs.map((input, sample) => (isTaken(sample) ? input : "")) };
  return { done: { game, chosen: levels.findIndex(({ sample }) => sample === chosen) } };
}
