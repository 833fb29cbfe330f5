import type { ReactNode } from "react";
import { type Prompt, sceneOf } from "../../rules/index.ts";
import { usePlay } from "../play/context.ts";
import { CondimentChoice, CookChoice, Etal, Question, Retry } from "./Choices.tsx";
import { useOrder } from "./parts.tsx";
import {
  EndingReport,
  PortalReport,
  SummaryReport,
  TakingsReport,
  TallyReport,
} from "./Reports.tsx";
import { Restaurant } from "./Restaurant.tsx";
import { SceneSheet } from "./SceneSheet.tsx";
import { WorldMap } from "./WorldMap.tsx";

const serials = new WeakMap<Prompt, number>();
let lastSerial = 0;

function PromptSheet({ prompt }: { readonly prompt: Prompt }): ReactNode {
  const { game, texts, say } = usePlay();
  const order = useOrder();
  const close = () => order({ type: "close" });
  switch (prompt.kind) {
    case "scene": {
      const scene = sceneOf(game);
      return scene && <SceneSheet scene={scene} />;
    }
    case "condiment":
      return <CondimentChoice offer={prompt.offer} />;
    case "summary":
      return <SummaryReport summary={prompt.summary} />;
    case "takings":
      return <TakingsReport takings={prompt.takings} />;
    case "tally":
      return <TallyReport prompt={prompt} />;
    case "portal":
      return <PortalReport />;
    case "ending":
      return <EndingReport ending={prompt.ending} />;
    case "cook":
      return <CookChoice piece={prompt.piece} />;
    case "screen":
      if (prompt.screen === "etal") return <Etal />;
      if (prompt.screen === "rame") return <WorldMap riding onClose={close} />;
      return <Restaurant first={prompt.screen} onClose={close} />;
    case "retry":
      return <Retry fight={prompt.fight} />;
    case "threshold":
      return (
        <Question words={texts.questions.threshold}>
          <ul>
            {prompt.quests.map((id) => {
              const quest = game.master.quests[id];
              return quest && <li key={id}>{say(quest.name)}</li>;
            })}
          </ul>
        </Question>
      );
    default:
      return <Question words={texts.questions[prompt.kind]} />;
  }
}

/** Whatever the simulation is waiting for an answer to. */
export function Prompts(): ReactNode {
  const { prompt } = usePlay().session;
  if (!prompt) return null;
  // Two prompts in a row may be alike, and each must start from its first page.
  if (!serials.has(prompt)) serials.set(prompt, ++lastSerial);
  return <PromptSheet key={serials.get(prompt)} prompt={prompt} />;
}
