import { range } from "#kernel";
import type { Customer, Evening, EveningStep, Text } from "../../rules/master/index.ts";
import { all, fact, moment, set } from "../script.ts";
import { doneFact } from "./quests/companions.ts";
import { card, line, lines, narrate, type Part, PEOPLE, type PersonId, words } from "./words.ts";

function companionEvening(companion: string, name: Text, ...steps: EveningStep[]): Evening {
  return {
    name,
    steps: [
      { kind: "scene", scene: `${companion}-evening-opens` },
      ...steps,
      { kind: "scene", scene: `${companion}-evening-ends` },
    ],
    onDone: [set(doneFact(companion))],
  };
}

function guest(id: PersonId): [string, Customer] {
  const [fr, en, sprite] = PEOPLE[id];
  return [`guest-${id}`, { name: words(fr, en), sprites: [sprite], kind: "guest" }];
}

function crowd(
  customer: string,
  count: number,
  dishes: readonly string[],
): { customer: string; dishes: string[] }[] {
  return range(count).map((index) => ({
    customer,
    dishes: [dishes[index % dishes.length] as string],
  }));
}

/** A reel in four bars of eight notes, as a pot for each beat; a rest ends each bar. */
const REEL = [
  [0, 1, 2, 1, 0, 1, 2, 3],
  [3, 2, 1, 2, 3, 2, 1, 0],
  [0, 0, 2, 2, 1, 1, 3, 3],
  [0, 1, 2, 3, 2, 1, 3, 0],
];

export const EVENINGS: Part = {
  customers: {
    ...Object.fromEntries(
      (["ginette", "ti-gras", "pieuvre", "carl", "coach", "castor"] as const).map(guest),
    ),
    docker: {
      name: words("Débardeur", "Docker"),
      sprites: ["construction-worker", "woman-construction-worker", "lobster"],
      kind: "guest",
    },
    voter: {
      name: words("Électeur", "Voter"),
      sprites: ["older-person", "old-woman", "man-raising-hand", "raton"],
      kind: "guest",
    },
  },

  triggers: {
    emissary: {
      when: all(fact("race_lost"), moment("closed")),
      once: true,
      actions: [{ do: "evening", evening: "emissary" }],
    },
  },

  evenings: {
    emissary: {
      name: words("L'émissaire", "The Emissary"),
      automatic: true,
      steps: [{ kind: "scene", scene: "emissary" }],
      onDone: [
        set("map"),
        { do: "teach", dish: "explosive" },
        { do: "grant", upgrade: "first-pocket" },
      ],
    },
    jay: companionEvening("jay", words("Souper aux chandelles", "Dinner by Candlelight"), {
      kind: "orders",
      hint: words(
        "Trois plats pour Ginette, dans l'ordre, sans la faire attendre.",
        "Three courses for Ginette, in order, without keeping her waiting.",
      ),
      guests: [{ customer: "guest-ginette", dishes: ["soupe", "smoked-meat", "pouding"] }],
      everySeconds: 1,
      deadlineSeconds: 25,
      need: 1,
    }),
    gab: companionEvening("gab", words("La nuit du port", "Port Night"), {
      kind: "orders",
      hint: words(
        "Sers {data:evenings.gab.steps.1.need} débardeurs sur {data:evenings.gab.steps.1.guests.length}. Attention aux caisses.",
        "Serve {data:evenings.gab.steps.1.need} dockers out of {data:evenings.gab.steps.1.guests.length}. Mind the crates.",
      ),
      guests: crowd("docker", 14, ["poutine", "steame", "guedille"]),
      everySeconds: 7,
      deadlineSeconds: 35,
      need: 10,
      hazard: "crates",
    }),
    abominable: companionEvening("abominable", words("Le party", "The Party"), {
      kind: "orders",
      hint: words(
        "Sers les cinq invités. Ils changent de chaise quand la musique arrête.",
        "Serve all five guests. They change seats when the music stops.",
      ),
      guests: [
        { customer: "guest-ti-gras", dishes: ["poutine"] },
        { customer: "guest-pieuvre", dishes: ["guedille"] },
        { customer: "guest-carl", dishes: ["frites"] },
        { customer: "guest-coach", dishes: ["smoked-meat"] },
        { customer: "guest-castor", dishes: ["pouding"] },
      ],
      everySeconds: 3,
      deadlineSeconds: 50,
      need: 5,
      swapSeconds: 15,
    }),
    mld: companionEvening(
      "mld",
      words("Le référendum", "The Referendum"),
      {
        kind: "orders",
        hint: words(
          "Un électeur servi vote oui. Il en faut {data:evenings.mld.steps.1.need} sur {data:evenings.mld.steps.1.guests.length}.",
          "A voter who is served votes yes. You need {data:evenings.mld.steps.1.need} out of {data:evenings.mld.steps.1.guests.length}.",
        ),
        guests: crowd("voter", 12, ["pizza-ghetti", "poutine", "soupe", "frites"]),
        everySeconds: 5,
        deadlineSeconds: 22,
        need: 7,
      },
      { kind: "tally", text: words("Le Oui l'emporte, avec 50,58 %.", "Yes wins, with 50.58%.") },
    ),
    saule: companionEvening("saule", words("Le concert", "The Concert"), {
      kind: "rhythm",
      hint: words(
        "Frappe la bonne casserole quand sa note arrive.",
        "Strike the right pot as its note arrives.",
      ),
      bpm: 96,
      need: 20,
      notes: REEL.flatMap((bar, index) =>
        bar.map((pot, beat) => [4 + 10 * index + beat, pot] as const),
      ),
    }),
  },

  scenes: {
    emissary: lines(
      narrate(
        "Trois coups à la porte d'en arrière, très bas.",
        "Three knocks at the back door, very low down.",
        { sprite: "pigeon", motion: "enter" },
      ),
      line(
        "emissaire",
        "Je représente les intérêts de Mme K. Ne regardez pas la cravate, c'est une attache à pain.",
        "I represent the interests of Ms K. Do not look at the tie, it is a bread clip.",
      ),
      line("hero", "Elle est où?", "Where is she?"),
      line(
        "emissaire",
        "Un monde plus loin. Elle signe vos baux. Elle n'a toujours pas trouvé de 2 %.",
        "One world ahead. She signs your leases. She has yet to find any two per cent.",
      ),
      card(
        ["world-map", "bomb", "jeans"],
        "Une carte de la ville, la recette de la poutine explosive, et une poche.",
        "A map of the city, the recipe for explosive poutine, and a pocket.",
      ),
      line("hero", "Une poche?", "A pocket?"),
      line(
        "emissaire",
        "On y met un plat. Il ne refroidit jamais. Ne demandez pas à un pigeon d'expliquer la thermodynamique.",
        "One puts a dish in it. It never cools. Do not ask a pigeon to explain thermodynamics.",
      ),
      line(
        "emissaire",
        "Gab a un fusil de givre et les mains gelées. Empochez quelque chose de chaud pour la Grue. Rou.",
        "Gab has a frost gun and cold hands. Pocket something hot for la Grue. Coo.",
      ),
    ),
    "jay-evening-opens": lines(
      line("ginette", "Bon. Qui est blessé?", "Right. Who's hurt?"),
      line(
        "jay",
        "Personne. C'est un souper. Avec des chandelles.",
        "Nobody. It's a dinner. With candles.",
      ),
      line("ginette", "Ah. J'ai laissé le moteur rouler.", "Oh. I left the engine running."),
      narrate(
        "Ce soir, la brigade cuisine et laisse les plats à la passe. Le service, c'est toi.",
        "Tonight the brigade cooks, and leaves the dishes on the pass. The serving is yours.",
      ),
    ),
    "jay-evening-ends": lines(
      line(
        "jay",
        "Faut que je t'avoue de quoi. Tous les coureurs évanouis… c'était pour te voir.",
        "I have to confess something. All those runners who fainted… it was so I could see you.",
      ),
      line(
        "ginette",
        "Deux cent douze, Jay. Je le sais. C'était même pas mon secteur.",
        "Two hundred and twelve, Jay. I know. It wasn't even my district.",
      ),
      narrate(
        "Il y a un silence. Jay reste assis dedans.",
        "There is a silence. Jay stays sitting in it.",
      ),
      line(
        "ginette",
        "La prochaine fois, appelle. Tu connais le numéro.",
        "Next time, just call. You know the number.",
      ),
    ),
    "gab-evening-opens": lines(
      narrate(
        "Trois lanternes, quatorze débardeurs, et une grue stationnée dans la ruelle.",
        "Three lanterns, fourteen dockers and a crane parked in the alley.",
      ),
      line(
        "gab",
        "J'ai accroché des caisses au plafond pour qu'ils se sentent chez eux.",
        "I hung some crates from the ceiling so they'd feel at home.",
      ),
      line("hero", "Elles bougent.", "They're moving."),
    ),
    "gab-evening-ends": lines(
      narrate(
        "Les débardeurs chantent une chanson de quarante couplets sur un formulaire.",
        "The dockers sing a forty-verse song about a customs form.",
      ),
      line("gab", "C'est fini? Le souper est… fini?", "Is it over? The supper's… finished?"),
      line("hero", "À l'heure, en plus.", "On time, too."),
      narrate(
        "Gab sort un cône de sa poche, le regarde longtemps, et le range.",
        "Gab takes a cone from his pocket, looks at it for a long time, and puts it away.",
      ),
      line("gab", "On est mardi.", "It's Tuesday."),
    ),
    "abominable-evening-opens": lines(
      line(
        "abominable",
        "Il est sept heures et une. Ils viendront pas. C'est correct. Je vais ranger les…",
        "It's one minute past seven. They're not coming. It's fine. I'll put away the…",
      ),
      line("coach", "ON CHERCHAIT DU STATIONNEMENT!", "WE WERE LOOKING FOR PARKING!"),
      line("abominable", "…CHAISE MUSICALE!", "…MUSICAL CHAIRS!"),
    ),
    "abominable-evening-ends": lines(
      narrate(
        "Le castor a mangé une chaise. La pieuvre a gagé sur laquelle.",
        "The beaver has eaten a chair. The octopus had money on which.",
      ),
      line("carl", "On remet ça samedi?", "Same again on Saturday?"),
      line(
        "abominable",
        "Je fonds un peu. C'est rien. C'est la chaleur humaine.",
        "I'm melting a bit. It's nothing. It's the warm welcome.",
      ),
      line(
        "abominable",
        "…J'ai hâte qu'ils partent. C'est normal? Quelle sensation merveilleuse.",
        "…I can't wait for them to leave. Is that normal? What a wonderful feeling.",
      ),
    ),
    "mld-evening-opens": lines(
      line(
        "mld",
        "Je vais lire la question. Elle compte cent quatorze mots.",
        "I shall read the question. It runs to one hundred and fourteen words.",
      ),
      card(
        ["ballot-box-with-ballot"],
        "« Acceptez-vous que le Menu, tout en demeurant Définitif, cesse de l'être, dans le cadre d'une entente dont les modalités… »",
        "“Do you agree that the Menu, while remaining Definitive, should cease to be so, within the scope of an agreement whose terms…”",
      ),
      narrate(
        "Personne n'a compris. Ils voteront selon le service.",
        "Nobody has understood. They will vote on the service.",
      ),
    ),
    "mld-evening-ends": lines(
      line("hero", "50,58? Ils étaient douze.", "50.58? There were twelve of them."),
      line(
        "mld",
        "C'est toujours 50,58. On ne sait pas pourquoi.",
        "It is always 50.58. Nobody knows why.",
      ),
      line(
        "mld",
        "Le Menu est libre. La saveur est légale. Je démissionne de mon pâté de maisons.",
        "The Menu is free. Flavour is legal. I resign from my city block.",
      ),
      narrate(
        "Il gratte la peinture de son épinglette. Il y a un cœur dessous.",
        "He scratches the paint off his lapel pin. There is a heart underneath.",
      ),
    ),
    "saule-evening-opens": lines(
      narrate(
        "Le Saule tient le tam-tam, l'accordéon et les cuillères. Il lui reste des branches.",
        "The Saule has the tam-tam, the accordion and the spoons. He has branches to spare.",
      ),
      line(
        "saule",
        "Quatre casseroles. Si tu te trompes, trompe-toi fort.",
        "Four pots. If you go wrong, go wrong loudly.",
      ),
    ),
    "saule-evening-ends": lines(
      narrate(
        "Sur tous les balcons de la rue, des casseroles répondent.",
        "From every balcony on the street, pots answer.",
        { sprite: "musical-notes", motion: "rise" },
      ),
      line("hero", "J'en ai manqué.", "I missed some."),
      line(
        "saule",
        "Oui. Personne ne les avait jamais manquées comme ça. C'est à nous, maintenant.",
        "Yes. Nobody has ever missed them quite like that. They are ours now.",
      ),
      narrate(
        "Un dernier petit saxophone tombe de son feuillage et se sauve.",
        "One last little saxophone drops from his leaves and scuttles off.",
      ),
    ),
  },
};
