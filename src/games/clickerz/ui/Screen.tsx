import { type ReactElement, type ReactNode, useState } from "react";
import { Route, Switch, useLocation } from "wouter";
import { Dialog } from "#ui/Dialog.tsx";
import { BackToShelf, GameControls, SoundButton } from "#ui/GameControls.tsx";
import { useTexts } from "#ui/language.ts";
import { useMediaQuery } from "#ui/media.ts";
import { useShortcuts } from "#ui/shortcuts.ts";
import type { MarshView } from "../kinds/marsh.ts";
import { useMarsh } from "./context.ts";
import { Extras, PAGES, TabBar } from "./Menus.tsx";
import { Backdrop } from "./marsh/Backdrop.tsx";
import { Counter } from "./marsh/Counter.tsx";
import { Dragonfly } from "./marsh/Dragonfly.tsx";
import { Hint } from "./marsh/Hint.tsx";
import { Stage } from "./marsh/Stage.tsx";
import { FeatsDialog, GoalsCard } from "./more/Feats.tsx";
import { SettingsDialog } from "./more/Settings.tsx";
import { StatsDialog } from "./more/Stats.tsx";
import { WardrobeDialog } from "./more/Wardrobe.tsx";
import { MilestoneCard, MilestonesDialog } from "./prestige/Milestones.tsx";
import { PrestigeCard, prestigeIsKnown } from "./prestige/PrestigeCard.tsx";
import { PrestigeDialog } from "./prestige/PrestigeDialog.tsx";
import { QuickShop } from "./shop/QuickShop.tsx";
import { Shop, useShopKeys } from "./shop/Shop.tsx";
import { BuildPreview, BuildsDialog } from "./tree/Builds.tsx";
import { NarrowTree, WideTree } from "./tree/Tree.tsx";
import { TreeCard } from "./tree/TreeCard.tsx";
import "./more/more.css";

const TEXTS = { en: { tree: "Evolution tree" }, fr: { tree: "Arbre d’évolution" } };

/** Each generation wakes under the next sky. */
const SKIES = ["dawn", "noon", "dusk", "night"];

function Sky({ children }: { readonly children: ReactNode }): ReactElement {
  const { prestigeCount } = useMarsh().runStats;
  return <div data-sky={SKIES[prestigeCount % SKIES.length]}>{children}</div>;
}

function OnceKnown({
  children,
  otherwise,
}: {
  readonly children: ReactNode;
  readonly otherwise?: ReactNode;
}): ReactNode {
  return prestigeIsKnown(useMarsh()) ? children : otherwise;
}

function WideLayout(): ReactElement {
  return (
    <main className="cz-wide">
      <div className="cz-marsh">
        <header className="cz-top">
          <h1 className="cz-pill">
            Clicker<b>Z</b>
          </h1>
          <GameControls />
        </header>
        <Counter showsDna={false} />
        <Stage />
        <Dragonfly />
        <Hint />
      </div>
      <Shop />
      <div className="cz-side">
        <PrestigeCard />
        <OnceKnown otherwise={<GoalsCard />}>
          <TreeCard />
          <MilestoneCard />
        </OnceKnown>
        <Extras />
      </div>
    </main>
  );
}

function NarrowPage({ page }: { readonly page: string }): ReactNode {
  if (page === "/shop") return <Shop />;
  if (page === "/more") {
    return (
      <>
        <GoalsCard />
        <Extras />
      </>
    );
  }
  if (page === "/tree") {
    return (
      <OnceKnown otherwise={<PrestigeCard />}>
        <NarrowTree />
      </OnceKnown>
    );
  }
  return (
    <>
      <PrestigeCard />
      <OnceKnown>
        <MilestoneCard />
      </OnceKnown>
    </>
  );
}

function NarrowLayout({ page }: { readonly page: string }): ReactElement {
  return (
    <main className="cz-narrow">
      <header className="cz-top">
        <h1 className="kit-visually-hidden">ClickerZ</h1>
        <BackToShelf />
        <SoundButton />
      </header>
      <Counter showsDna />
      {page === "/" ? (
        <>
          <QuickShop />
          <Stage />
          <Hint />
        </>
      ) : (
        <div key={page} className="cz-page">
          <NarrowPage page={page} />
        </div>
      )}
      <Dragonfly />
      <TabBar page={page} />
    </main>
  );
}

/** Every page and dialog has an address, so links and the back button work. */
export function Screen({ replaced }: Pick<MarshView, "replaced">): ReactElement {
  const texts = useTexts(TEXTS);
  const isNarrow = useMediaQuery("(max-width: 1023px)");
  const [location, navigate] = useLocation();
  const [page, setPage] = useState("/");
  if (location !== page && PAGES.some(({ path }) => path === location)) setPage(location);

  // A dialog gives up its place in the history, or going back would open it again.
  const close = () => navigate(isNarrow ? page : "/", { replace: true });
  const toTree = () => navigate("/tree", { replace: true });
  useShopKeys();
  useShortcuts({ p: () => navigate("/rebirth"), t: () => navigate("/tree") });

  return (
    <div className="cz-game">
      <Sky>
        <Backdrop />
      </Sky>
      {isNarrow ? <NarrowLayout page={page} /> : <WideLayout />}
      <div className="cz-floats" aria-hidden="true" />
      <Switch>
        <Route path="/tree">
          {!isNarrow && (
            <Dialog title={texts.tree} className="cz-dark cz-tree-dialog" onClose={close}>
              <WideTree />
            </Dialog>
          )}
        </Route>
        <Route path="/builds">
          <BuildsDialog onClose={toTree} />
        </Route>
        <Route path="/build/:code">
          {({ code }) => <BuildPreview code={code} onClose={toTree} />}
        </Route>
        <Route path="/rebirth">
          <PrestigeDialog onClose={close} />
        </Route>
        <Route path="/milestones">
          <MilestonesDialog onClose={close} />
        </Route>
        <Route path="/wardrobe">
          <WardrobeDialog onClose={close} />
        </Route>
        <Route path="/feats">
          <FeatsDialog onClose={close} />
        </Route>
        <Route path="/stats">
          <StatsDialog onClose={close} />
        </Route>
        <Route path="/settings">
          <SettingsDialog replaced={replaced} onClose={close} />
        </Route>
      </Switch>
    </div>
  );
}
