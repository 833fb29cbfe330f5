import { type ReactNode, useState } from "react";
import { Link, useLocation, useRouter } from "wouter";
import type { ApiError, Translated } from "#kernel";
import { CopyField } from "#ui/CopyField.tsx";
import { useHubInfo } from "#ui/connection/index.ts";
import { useLanguage, useTexts } from "#ui/language.ts";
import { QrCode } from "#ui/QrCode.tsx";
import { nameOf } from "../../../content/chronicle/narrate.ts";
import type { MatchView } from "../../../kinds/match/view.ts";
import { ShipPortrait } from "../../card/ShipPortrait.tsx";
import { Rulebook } from "../../rulebook/Rulebook.tsx";
import { DeckChoice } from "../decks/DeckChoice.tsx";
import { Button, CommandButton } from "../shell/parts.tsx";
import { Frame } from "../shell/Shell.tsx";
import { useCaptain } from "../shell/use-captain.ts";
import { deckName, shipName, WORDS } from "../shell/words.ts";
import "./match.css";

const OPEN_HUB_COMMAND = "npm start -- --host 0.0.0.0";

const en = {
  waiting: "Waiting for your friend",
  how: "Pass this link on. It seats one guest and lasts 24 hours.",
  link: "Invite link",
  qr: "The invite link as a QR code",
  loopback:
    "Only this computer can reach the hub, so this link works in another browser here. To open the hub to friends on your network, start it with:",
  timed: "Turns are timed.",
  untimed: "No timer: play at your own pace.",
  cancel: "Cancel the invite",
  challenge: (name: string) => `${name} challenges you`,
  pitch: "Two ships duel with cards on one hostile sea.",
  yourDeck: "You sail with",
  join: "Join the match",
  change: "Change deck",
  rules: "Rules",
  closed: "This invite is closed",
  closedWhy: "It was cancelled, or nobody joined within 24 hours. Ask for a new link.",
  missing: "This match is out of sight",
  missingWhy: "The link may be incomplete or too old, or its players have barred spectators.",
};

const TEXTS: Translated<typeof en> = {
  en,
  fr: {
    waiting: "On attend votre invité",
    how: "Transmettez ce lien. Il vaut pour un invité, pendant 24 heures.",
    link: "Lien d’invitation",
    qr: "Le lien d’invitation en code QR",
    loopback:
      "Seul cet ordinateur voit la ludothèque : ce lien marche ici, dans un autre navigateur. Pour l’ouvrir aux amis de votre réseau, lancez-la avec :",
    timed: "Les tours sont chronométrés.",
    untimed: "Sans chrono : jouez à votre rythme.",
    cancel: "Annuler l’invitation",
    challenge: (name) => `${name} vous défie`,
    pitch: "Deux navires, des cartes, et une mer hostile.",
    yourDeck: "Vous embarquez avec",
    join: "Rejoindre la partie",
    change: "Changer de deck",
    rules: "Règles",
    closed: "Cette invitation est close",
    closedWhy: "Elle a été annulée, ou personne n’est venu en 24 heures. Demandez un nouveau lien.",
    missing: "Cette partie est hors de vue",
    missingWhy:
      "Le lien est peut-être incomplet ou trop ancien, ou ses joueurs refusent les spectateurs.",
  },
};

interface Props {
  readonly matchId: string;
  readonly match: MatchView;
}

function Notice({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <Frame>
      <div className="tb-panel tbh-notice tbh-invite tbh-stack tbh-centred">
        <h1>{title}</h1>
        {children}
      </div>
    </Frame>
  );
}

function HarbourLink(): ReactNode {
  return (
    <Link href="/" className="tb-button-quiet tbh-small">
      {useTexts(WORDS).toHarbour}
    </Link>
  );
}

export function HostWaiting({ matchId, match }: Props): ReactNode {
  const texts = useTexts(TEXTS);
  const [, navigate] = useLocation();
  const { base } = useRouter();
  const hub = useHubInfo();
  const link = `${(hub?.inviteUrl ?? location.origin).replace(/\/$/, "")}${base}/match/${matchId}`;
  return (
    <Notice title={texts.waiting}>
      <p>
        {texts.how} {match.timed ? texts.timed : texts.untimed}
      </p>
      {hub?.inviteUrl && <QrCode text={link} label={texts.qr} />}
      {hub && <CopyField label={texts.link} text={link} />}
      {hub?.inviteUrl === null && (
        <p className="tbh-muted">
          {texts.loopback} <code>{OPEN_HUB_COMMAND}</code>
        </p>
      )}
      <div className="tbh-row">
        <HarbourLink />
        <CommandButton
          quiet
          className="tbh-small"
          command={{ type: "cancelInvite", matchId }}
          onDone={() => navigate("/", { replace: true })}
        >
          {texts.cancel}
        </CommandButton>
      </div>
    </Notice>
  );
}

export function GuestLanding({ matchId, match }: Props): ReactNode {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  const { deck, worn } = useCaptain();
  const [opened, setOpened] = useState<"decks" | "rules">();
  const close = () => setOpened(undefined);
  return (
    <Notice title={texts.challenge(nameOf(match.seats[0], language))}>
      <p>
        {texts.pitch} {match.timed ? texts.timed : texts.untimed}
      </p>
      <ShipPortrait ship={deck.ship} sail={worn.sails} />
      <p className="tbh-line-text">
        <span className="tb-caption">{texts.yourDeck}</span>
        <b>
          {deckName(deck, language)} · {shipName(deck.ship, language)}
        </b>
      </p>
      <CommandButton command={{ type: "join", matchId }}>{texts.join}</CommandButton>
      <div className="tbh-row">
        <Button quiet className="tbh-small" onClick={() => setOpened("decks")}>
          {texts.change}
        </Button>
        <Button quiet className="tbh-small" onClick={() => setOpened("rules")}>
          {texts.rules}
        </Button>
      </div>
      {opened === "decks" && <DeckChoice onClose={close} />}
      <Rulebook open={opened === "rules"} onClose={close} />
    </Notice>
  );
}

/** A match that cannot be shown, or without an error, an invite that has closed. */
export function DeadEnd({ error }: { readonly error?: ApiError }): ReactNode {
  const texts = useTexts(TEXTS);
  const isHidden = error?.code === "not_found" || error?.code === "not_yours";
  return (
    <Notice title={error ? texts.missing : texts.closed}>
      <p>{isHidden ? texts.missingWhy : (error?.message ?? texts.closedWhy)}</p>
      <HarbourLink />
    </Notice>
  );
}
