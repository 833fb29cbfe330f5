import { DAY_MS, HOUR_MS, Sandbox, type SandboxOptions } from "#kernel";
import { type ReaderKind, readerKind } from "../kinds/reader.ts";
import type { Catalogue } from "../rules/catalogue.ts";
import type { ReaderCommand, ReaderEvent } from "../rules/commands.ts";
import type { Quest } from "../rules/quests.ts";
import { withCard } from "../rules/reserve.ts";
import type { Draw, Question, Reader, SessionMode } from "../rules/state.ts";
import type { OpenFascicle, ReaderView } from "../rules/view-types.ts";
import { smallCatalogue } from "./small-catalogue.ts";

const PLAYER = { id: "reader", name: "Reader" };
/** Ten in the morning. */
export const START_MS: number = 1000 * DAY_MS + 10 * HOUR_MS;

/** One player's game in memory, played through real commands. */
export class Desk {
  readonly sandbox: Sandbox;
  readonly #catalogue: Catalogue;
  readonly #kind: ReaderKind;

  constructor(catalogue: Catalogue = smallCatalogue(), options: SandboxOptions = {}) {
    this.#catalogue = catalogue;
    this.#kind = readerKind(catalogue);
    this.sandbox = new Sandbox([this.#kind], { startMs: START_MS, ...options });
    this.set({});
  }

  get state(): Reader {
    return this.sandbox.state(this.#kind, PLAYER.id);
  }

  get view(): ReaderView {
    return this.sandbox.view(this.#kind, PLAYER.id, PLAYER.id) as ReaderView;
  }

  set(changes: Partial<Reader>): this {
    this.sandbox.put(this.#kind, PLAYER.id, { ...this.state, ...changes });
    return this;
  }

  /** Makes these bricks known, with so many copies. */
  hold(copies: Readonly<Record<string, number>>): this {
    const { cards } = Object.keys(copies).reduce(withCard, this.state);
    return this.set({ cards, copies: { ...this.state.copies, ...copies } });
  }

  /** Fuses words from copies that it lends, so that the reserve's counts stay as they were. */
  find(...spellings: readonly string[]): this {
    for (const { left, right } of this.#catalogue.words.filter(({ id }) =>
      spellings.includes(id),
    )) {
      const { [left]: lefts = 0, [right]: rights = 0 } = this.state.copies;
      this.hold({ [left]: 1, [right]: 1 }).fuse(left, right);
      this.hold({ [left]: lefts, [right]: rights });
    }
    return this;
  }

  /** Throws if the command is refused. */
  send(command: ReaderCommand): readonly ReaderEvent[] {
    const reply = this.sandbox.send(this.#kind, PLAYER.id, PLAYER, command);
    if (!reply.ok) throw new Error(`${command.type} was refused: ${reply.code}`);
    return reply.events as ReaderEvent[];
  }

  /** The code of the refusal; nothing if the command is accepted. */
  refusal(command: ReaderCommand): string | undefined {
    const reply = this.sandbox.send(this.#kind, PLAYER.id, PLAYER, command);
    return reply.ok ? undefined : reply.code;
  }

  fuse(left: string, right: string): ReaderEvent | undefined {
    return this.send({ type: "fuse", left, right })[0];
  }

  open(count = 1): readonly Draw[] {
    return this.send({ type: "openPacks", fascicle: 1, count }).flatMap((event) =>
      event.type === "packsOpened" ? event.draws : [],
    );
  }

  claim(quest: string): void {
    this.send({ type: "claim", quest });
  }

  quest(id: string): Quest | undefined {
    return this.view.quests.find((quest) => quest.id === id);
  }

  fascicle(number: number): OpenFascicle {
    return this.view.fascicles[number - 1] as OpenFascicle;
  }

  start(mode: SessionMode): readonly Question[] {
    this.send({ type: "startSession", mode });
    return this.state.session?.questions ?? [];
  }

  answer(isRight: boolean): void {
    const { session, questionSerial } = this.state;
    const solution = session?.questions[session.results.length]?.solution ?? [];
    const answer = solution.map((index) => (isRight ? index : index + 1));
    this.send({ type: "answer", question: questionSerial, answer });
  }

  playFaultlessly(mode: SessionMode): void {
    for (const _question of this.start(mode)) this.answer(true);
  }

  waitDays(days: number): void {
    this.sandbox.wait(days * DAY_MS);
  }
}
