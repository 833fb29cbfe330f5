import { type Dice, isClaimable } from "#kernel";
import type { ReaderCommand } from "../rules/commands.ts";
import { pairKey } from "../rules/library.ts";
import type { ReaderView } from "../rules/view-types.ts";

/** The part of the view that the bot reads. */
export type Sight = Pick<ReaderView, "bricks" | "quests">;

/** Tries every prefix with every suffix, claims what it can, and buys nothing. */
export class Bot {
  readonly #dice: Dice;
  readonly #tried = new Set<string>();

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  /** Untried pairs, in random order. The list is stale once one of them has spent its copies. */
  *fusions({ bricks }: Pick<Sight, "bricks">): Generator<ReaderCommand> {
    const inReserve = (kind: string) =>
      bricks.filter((brick) => brick.kind === kind && brick.copies > 0);
    const suffixes = inReserve("suffix");
    const untried = inReserve("prefix").flatMap(({ id: left }) =>
      suffixes
        .filter(({ id }) => !this.#tried.has(pairKey(left, id)))
        .map(({ id: right }) => ({ left, right })),
    );
    for (const { left, right } of this.#dice.shuffle(untried)) {
      this.#tried.add(pairKey(left, right));
      yield { type: "fuse", left, right };
    }
  }

  claims({ quests }: Pick<Sight, "quests">): ReaderCommand[] {
    return quests.filter(isClaimable).map(({ id }) => ({ type: "claim", quest: id }));
  }

  /** A pack of the oldest fascicle that has a milestone or a collection left; none at the end. */
  pack({ quests }: Pick<Sight, "quests">): ReaderCommand | undefined {
    const [fascicle] = quests.flatMap(({ topic, status }) =>
      status === "open" && "fascicle" in topic ? [topic.fascicle] : [],
    );
    return fascicle === undefined ? undefined : { type: "openPacks", fascicle, count: 1 };
  }
}
