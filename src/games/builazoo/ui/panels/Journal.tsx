import type { ReactElement } from "react";
import { profileOf } from "../../content/profiles.ts";
import { eggOf, speciesOf } from "../../rules/species.ts";
import type { News } from "../../rules/zoo/state.ts";
import { useGame } from "../context.ts";
import { Emoji, type EmojiId, PURCHASE_PICTURES, pictureOf } from "../pictures.tsx";
import { useWords, type Words } from "../texts/index.ts";

/** What replaces something unknown is a species, an egg or a keeper's profile. */
function standInName(words: Words, id: string): string {
  if (speciesOf(id).id === id) return words.species(id);
  if (eggOf(id).id === id) return words.park.egg(words.colour(eggOf(id).colour));
  return profileOf(Number(id)).name[words.language];
}

export function tell(words: Words, news: News): string {
  switch (news.type) {
    case "upgraded":
      return words.news.upgraded(words.purchases[news.upgrade], news.level);
    case "prestige":
      return words.news.prestige(news.stars);
    case "replaced":
      return words.news.replaced(news.unknown, standInName(words, news.by));
    case "died":
      return words.news.died(words.species(news.species), words.causes[news.cause]);
    default:
      return words.news[news.type](words.species(news.species), "coins" in news ? news.coins : 0);
  }
}

function pictureFor(news: News): EmojiId {
  if (news.type === "died") return "ghost";
  if (news.type === "upgraded") return PURCHASE_PICTURES[news.upgrade];
  if (news.type === "prestige") return "star";
  return "species" in news ? pictureOf(news.species) : "scroll";
}

export function Journal({ lines }: { readonly lines?: number }): ReactElement {
  const { journal } = useGame().zoo;
  const words = useWords();
  if (journal.length === 0) return <small>{words.news.empty}</small>;
  return (
    <ol className="bz-journal">
      {journal
        .toReversed()
        .slice(0, lines)
        .map(({ id, day, news }) => (
          <li key={id} className="bz-line" data-news={news.type}>
            <Emoji id={pictureFor(news)} />
            <span>
              {tell(words, news)}
              <small>{words.news.day(day + 1)}</small>
            </span>
          </li>
        ))}
    </ol>
  );
}
