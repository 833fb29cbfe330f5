import { type Context, createContext } from "react";
import type { Reply } from "#kernel";
import type { LiveDocument } from "#ui/connection/index.ts";
import { useProvided } from "#ui/context.ts";
import { toast } from "#ui/toast.ts";
import type { CaptainCommand } from "../../../kinds/captain/commands.ts";
import type { CaptainEvent } from "../../../rules/captain/desk.ts";
import type { CaptainView } from "../../../rules/captain/view.ts";

export type CaptainDocument = LiveDocument<CaptainView, CaptainCommand, CaptainEvent>;
export type CaptainReply = Reply<CaptainView, CaptainEvent>;

export const CaptainContext: Context<CaptainDocument | null> =
  createContext<CaptainDocument | null>(null);

export function useCaptainDocument(): CaptainDocument {
  return useProvided(CaptainContext);
}

/** For screens under `CaptainGate`. */
export function useCaptain(): CaptainView {
  const document = useCaptainDocument();
  if (document.status !== "ready") throw new Error("The captain has not loaded");
  return document.view;
}

/** Sends a command. A refusal is shown to the player, and gives `undefined`. */
export function useCommand(): (command: CaptainCommand) => Promise<CaptainReply | undefined> {
  const { send } = useCaptainDocument();
  return async (command) => {
    const result = await send(command);
    if (result.ok) return result;
    toast(result.error.message, { tone: "error" });
    return undefined;
  };
}

export function eventOf<Type extends CaptainEvent["type"]>(
  reply: CaptainReply,
  type: Type,
): Extract<CaptainEvent, { type: Type }> | undefined {
  return reply.events.find(
    (event): event is Extract<CaptainEvent, { type: Type }> => event.type === type,
  );
}

export function boostersToOpen(captain: CaptainView): number {
  return captain.boosters + Number(captain.welcomeBooster === "waiting");
}
