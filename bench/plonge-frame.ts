import type { Browser, Page } from "@playwright/test";
import type { Measure } from "#kernel";
import { MASTER } from "../src/games/plonge/content/index.ts";
import { spawnFoe } from "../src/games/plonge/rules/combat/foes.ts";
import {
  centreOf,
  freeSpot,
  order,
  type Save,
  stageGame,
} from "../src/games/plonge/rules/index.ts";
import { DESKTOP, scriptMs, startMetrics, withBrowser, withServer } from "./browser.ts";
import { measure } from "./figures.ts";

const ACTORS = 40;
const WARM_UP_FRAMES = 240;
const FRAMES = 600;
const ENEMIES = ["rat", "goeland", "homard", "ecureuil", "raton", "joggeur", "moufette", "agent"];

/** Each frame gets the time stamp that it would have at 60 a second, however long it really took. */
const INSTRUMENTS = `
  window.counts = { frames: 0, calls: 0, callsMax: 0 };
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
      counts.calls++;
      return draw.apply(this, given);
    };
  }
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request(() => {
    counts.calls = 0;
    callback((++counts.frames * 1000) / 60);
    counts.callsMax = Math.max(counts.callsMax, counts.calls);
  });
  localStorage.setItem("ludotheque.plonge.quality", '"low"');`;

/** A room in the ice storm, with a crowd too tough to thin out and a hero who cannot be hurt. */
function crowdedSave(): Save {
  const game = stageGame(MASTER, { dimension: 2, room: "entrepots" });
  const { save } = game;
  while (save.prompts.length > 0 && !order(game, { type: "close" }));
  save.assists.damagePercent = 0;
  for (let index = save.place.foes.length; index < ACTORS; index++) {
    const spot = freeSpot(save.place, centreOf([4 + (index % 8) * 2, 1 + (index >> 3) * 2]));
    spawnFoe(game, ENEMIES[index % ENEMIES.length] ?? "rat", spot, { origin: "wave" });
  }
  for (const foe of save.place.foes) Object.assign(foe, { hp: 9000, hpMax: 9000 });
  return save;
}

async function openCrowd(page: Page, url: string): Promise<void> {
  const document = `${url}/api/documents/plonge.save/me`;
  await page.addInitScript(INSTRUMENTS);
  await page.request.post(`${url}/api/guest`, { data: {} });
  const { view } = await (await page.request.get(document)).json();
  const command = { type: "adopt", over: view.hash, save: crowdedSave() };
  const reply = await page.request.post(`${document}/commands`, {
    data: { key: "crowd", command },
  });
  if (!reply.ok()) throw new Error(await reply.text());
  await page.goto(`${url}/plonge/`);
  await page.locator(".pl-start").click();
  await page.locator(".pl-hud").waitFor();
  await page.keyboard.down("KeyJ");
}

async function watchCrowd(browser: Browser, url: string): Promise<Measure[]> {
  const page = await browser.newPage({ viewport: DESKTOP, serviceWorkers: "block" });
  await openCrowd(page, url);
  const session = await startMetrics(page);
  const after = async (frames: number) => {
    const goal = frames + (await page.evaluate<number>("counts.frames"));
    while ((await page.evaluate<number>("counts.frames")) < goal) await page.waitForTimeout(500);
    return {
      scriptMs: await scriptMs(session),
      frames: await page.evaluate<number>("counts.frames"),
    };
  };
  const start = await after(WARM_UP_FRAMES);
  await page.evaluate("counts.callsMax = 0");
  const end = await after(FRAMES);
  const frameMs = (end.scriptMs - start.scriptMs) / (end.frames - start.frames);
  const actors = await page.evaluate<number>("plonge.game.save.place.foes.length");
  return [
    measure("Enemies in the room", actors, { min: ACTORS }),
    measure("Script per frame, ms", frameMs, { max: 4 }),
    measure("Most draw calls in a frame", await page.evaluate("counts.callsMax"), {
      min: 1,
      max: 150,
    }),
  ];
}

/** All the script of a frame in Chromium: simulation, diorama, sound and HUD. */
export function benchPlongeFrame(): Promise<Measure[]> {
  return withServer((url) => withBrowser((browser) => watchCrowd(browser, url)));
}
