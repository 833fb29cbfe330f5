import { useMemo } from "react";
import { useBed } from "#ui/sound.ts";
import { eveningStepOf, fightOf, roomOf } from "../../rules/index.ts";
import { usePlay } from "../play/context.ts";
import { music } from "./band.ts";

export function Music({ quiet }: { readonly quiet: boolean }): null {
  const { game } = usePlay();
  const { save } = game;
  // Where the player must keep a beat, no other may compete with it.
  const keepsTime = fightOf(game)?.challenge === "rhythm" || eveningStepOf(game)?.kind === "rhythm";
  const name = save.place.battle?.boss ? "boss" : roomOf(game).biome;
  const { dimension } = save;
  const bed = useMemo(() => {
    const isBusy = () =>
      save.place.battle !== null || (!save.dive && save.kitchen.diners.length > 0);
    return music(name, dimension, isBusy);
  }, [name, dimension, save]);
  useBed(quiet || keepsTime ? undefined : bed);
  return null;
}
