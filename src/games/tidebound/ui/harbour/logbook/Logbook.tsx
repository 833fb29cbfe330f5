import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { isClaimable, type Translated } from "#kernel";
import { useTexts } from "#ui/language.ts";
import { Tabs } from "#ui/Tabs.tsx";
import { CommandButton, PageTitle } from "../shell/parts.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { Ledger } from "./Ledger.tsx";
import { Levels } from "./Levels.tsx";
import { LoginRoute } from "./LoginRoute.tsx";
import { Milestones } from "./Milestones.tsx";
import { Quests } from "./Quests.tsx";
import { Wardrobe } from "./Wardrobe.tsx";

const en = {
  title: "Logbook",
  tutorial: "Tutorial",
  pages: { quests: "Quests", feats: "Feats", cosmetics: "Cosmetics", ledger: "Ledger" },
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    title: "Journal de bord",
    tutorial: "Initiation",
    pages: { quests: "Quêtes", feats: "Exploits", cosmetics: "Ornements", ledger: "Comptes" },
  },
};

function Progress(): ReactNode {
  return (
    <div className="tbh-stack">
      <Levels />
      <div className="tbh-columns">
        <Quests period="daily" />
        <Quests period="weekly" />
        <LoginRoute />
      </div>
    </div>
  );
}

const PAGES = [
  { id: "quests", content: <Progress /> },
  { id: "feats", content: <Milestones /> },
  { id: "cosmetics", content: <Wardrobe /> },
  { id: "ledger", content: <Ledger /> },
] as const;

export function Logbook({ page }: { readonly page: string | undefined }): ReactNode {
  const texts = useTexts(TEXTS);
  const [, navigate] = useLocation();
  const { quests, milestones } = useCaptain();
  const goals = { quests, feats: milestones, cosmetics: [], ledger: [] };

  const tabs = PAGES.map(({ id, content }) => {
    const due = goals[id].filter(isClaimable).length;
    const label = (
      <>
        {texts.pages[id]} {due > 0 && <span className="tbh-due">{due}</span>}
      </>
    );
    return { id, content, label };
  });
  return (
    <div className="tbh-stack">
      <PageTitle title={texts.title}>
        <CommandButton quiet className="tbh-small" command={{ type: "startTutorial" }}>
          {texts.tutorial}
        </CommandButton>
      </PageTitle>
      <Tabs
        className="tbh-tabs"
        label={texts.title}
        tabs={tabs}
        value={PAGES.find(({ id }) => id === page)?.id ?? "quests"}
        onChange={(id) => navigate(`/logbook/${id}`, { replace: true })}
      />
    </div>
  );
}
