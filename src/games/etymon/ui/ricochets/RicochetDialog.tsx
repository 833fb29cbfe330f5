import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { isClaimable, range } from "#kernel";
import { Dialog } from "#ui/Dialog.tsx";
import { Glyph } from "#ui/Icon.tsx";
import { useLanguage, useTexts } from "#ui/language.ts";
import type { SessionMode } from "../../rules/state.ts";
import type { ReaderView, SessionView } from "../../rules/view-types.ts";
import { among, useOverlay } from "../address.ts";
import { useGame } from "../context.ts";
import { useLabels } from "../labels.ts";
import { Button } from "../parts/controls.tsx";
import { Memory } from "../parts/Memory.tsx";
import { Sign } from "../parts/marks.tsx";
import { Tag } from "../parts/Tile.tsx";
import { Arch, Spelling } from "../parts/WordCard.tsx";
import { play } from "../sounds.ts";
import { Question } from "./Question.tsx";
import type { Verdict } from "./verdict.ts";
import "./ricochets.css";

const MODES: readonly SessionMode[] = ["mixed", "literals", "cuts", "pairs"];

const TEXTS = {
  en: {
    progress: (done: number, length: number) => `${done} of ${length} answered`,
    right: "Right!",
    wrong: "Not quite.",
    faultless: "Faultless!",
    over: "Session over",
    score: "right answers",
    mastered: "Now mastered:",
    again: "Play again",
    done: "Done",
    reward: "A reward is waiting in your quests.",
  },
  fr: {
    progress: (done: number, length: number) => `Réponses\u00a0: ${done} sur ${length}`,
    right: "Juste\u00a0!",
    wrong: "Pas tout à fait.",
    faultless: "Sans faute\u00a0!",
    over: "Séance terminée",
    score: "bonnes réponses",
    mastered: "Vous maîtrisez désormais\u00a0:",
    again: "Rejouer",
    done: "Terminer",
    reward: "Une récompense vous attend dans les quêtes.",
  },
};

type Asked = NonNullable<SessionView["question"]>;

function Pebbles({ session }: { readonly session: SessionView }): ReactElement {
  const texts = useTexts(TEXTS);
  const { results, length } = session;
  const places = range(length);
  return (
    <div className="ety-pebbles" role="img" aria-label={texts.progress(results.length, length)}>
      {places.map((place) => (
        <span key={place} data-right={results[place]}>
          {place < results.length ? <Glyph name={results[place] ? "check" : "close"} /> : place + 1}
        </span>
      ))}
    </div>
  );
}

/** The card that was asked about, to be read once more. */
function Lesson({ verdict }: { readonly verdict: Verdict }): ReactElement {
  const texts = useTexts(TEXTS);
  const labels = useLabels();
  const language = useLanguage();
  const { words, bricks } = useGame();
  const word = words.get(verdict.cards[0] ?? "");
  const card = verdict.cards.length === 1 && (word ?? bricks.get(verdict.cards[0] ?? ""));
  const brickIds = word ? [word.left, word.right] : verdict.cards;
  return (
    <div className="ety-lesson" data-right={verdict.right}>
      {word && <Arch word={word} />}
      <div>
        <h3>{verdict.right ? texts.right : texts.wrong}</h3>
        {word && (
          <p>
            <Spelling word={word} /> {labels.quote(word.literal[language])}
          </p>
        )}
        <p className="ety-tags">
          {brickIds.map((id) => (
            <Tag key={id} id={id}>
              {bricks.get(id)?.meaning[language]}
            </Tag>
          ))}
        </p>
        {card && (
          <p className="ety-aside">
            <Memory card={card} />
          </p>
        )}
      </div>
    </div>
  );
}

function masteredIds({ words, bricks }: ReaderView): string[] {
  return [...words, ...bricks].filter(({ mastered }) => mastered).map(({ id }) => id);
}

interface SummaryProps extends Pick<SessionView, "results"> {
  readonly masteredBefore: readonly string[];
}

function Summary({ results, masteredBefore }: SummaryProps): ReactElement {
  const texts = useTexts(TEXTS);
  const { view, words } = useGame();
  const mastered = masteredIds(view).filter((id) => !masteredBefore.includes(id));
  const right = results.filter(Boolean).length;
  return (
    <div className="ety-summary">
      <Sign name={right === results.length ? "laurels" : "water-splash"} />
      <h3>{right === results.length ? texts.faultless : texts.over}</h3>
      <p>
        <b>
          {right} / {results.length}
        </b>{" "}
        {texts.score}
      </p>
      {mastered.length > 0 && (
        <p className="ety-tags">
          {texts.mastered}
          {mastered.map((id) => {
            const word = words.get(id);
            return word ? <Spelling key={id} word={word} /> : <Tag key={id} id={id} />;
          })}
        </p>
      )}
      {view.quests.some(isClaimable) && <p className="ety-aside">{texts.reward}</p>}
    </div>
  );
}

function Session({
  mode,
  onClose,
}: {
  readonly mode: SessionMode;
  readonly onClose: () => void;
}): ReactElement | null {
  const texts = useTexts(TEXTS);
  const labels = useLabels();
  const { view, act } = useGame();
  const { session } = view;
  // A session left unfinished is taken up where it stopped.
  const [isReady, setIsReady] = useState(session?.mode === mode && session.question !== null);
  // The view moves on to the next question at once; this one stays until its verdict has been read.
  const [held, setHeld] = useState<{ question: Asked; verdict?: Verdict }>();
  const [masteredBefore, setMasteredBefore] = useState(() => masteredIds(view));
  const nextButton = useRef<HTMLButtonElement>(null);
  const stage = useRef<HTMLDivElement>(null);

  const start = async () => {
    setMasteredBefore(masteredIds(view));
    if (await act({ type: "startSession", mode })) setIsReady(true);
    else onClose();
  };
  const startOnce = useEffectEvent(() => isReady || start());
  useEffect(() => void startOnce(), []);

  const question = held?.question ?? session?.question;
  const verdict = held?.verdict;
  useEffect(() => (nextButton.current ?? stage.current)?.focus(), [question?.serial, verdict]);
  if (!isReady || !session) return null;

  const answer = async (given: readonly number[]) => {
    if (!question || held) return;
    setHeld({ question });
    const events = await act({ type: "answer", question: question.serial, answer: given });
    const answered = events?.find((event) => event.type === "answered");
    if (answered) play(answered.right ? "right" : "miss");
    setHeld(answered && { question, verdict: { ...answered, given } });
  };

  const afterQuestion = verdict && (
    <Button ref={nextButton} tone="main" onPress={() => setHeld(undefined)}>
      {labels.continue}
    </Button>
  );
  const afterSession = (
    <>
      <Button onPress={start}>{texts.again}</Button>
      <Button ref={nextButton} tone="main" onPress={onClose}>
        {texts.done}
      </Button>
    </>
  );
  return (
    <Dialog
      className="ety-dialog ety-ricochets"
      phone="full"
      title="Ricochets"
      onClose={onClose}
      footer={question ? afterQuestion : afterSession}
    >
      <div ref={stage} className="ety-stack" tabIndex={-1}>
        <Pebbles session={session} />
        {question && (
          <Question key={question.serial} prompt={question} verdict={verdict} onAnswer={answer} />
        )}
        <div role="status">
          {verdict && <Lesson verdict={verdict} />}
          {!question && <Summary results={session.results} masteredBefore={masteredBefore} />}
        </div>
      </div>
    </Dialog>
  );
}

export function RicochetDialog(): ReactElement | null {
  const { value, close } = useOverlay("ricochets");
  const mode = among(MODES, value);
  return mode ? <Session key={mode} mode={mode} onClose={close} /> : null;
}
