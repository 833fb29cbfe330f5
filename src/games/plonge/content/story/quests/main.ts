import type { Quest, QuestStep, Text } from "../../../rules/master/index.ts";
import {
  all,
  any,
  fact,
  fromDimension,
  hired,
  inDimension,
  not,
  owns,
  scene,
  tally,
  won,
} from "../../script.ts";
import { PHRASES } from "../places/metro.ts";
import { type Part, words } from "../words.ts";
import { BERIMBAU_LEADS, lavaLeads, step, tallyOf } from "./steps.ts";

function mainQuest(dimension: number, name: Text, steps: QuestStep[]): Quest {
  return { name, scope: "dimension", main: true, starts: inDimension(dimension), steps };
}

const GAB = step(
  "grue",
  won("gab"),
  [
    "La rue est barrée au bout du Vieux-Port. Va à la Grue.",
    "The road is closed at the end of the Old Port. Go to la Grue.",
  ],
  ["grue"],
);
const POULE = step(
  "nid",
  won("poule"),
  [
    "Traverse le Cratère et bats la Poule, au Nid.",
    "Cross the Cratère and beat the Hen, at the Nest.",
  ],
  ["nid"],
);
const COACH = step(
  "coach",
  fact("coach_beaten"),
  [
    "Coach Chrome occupe la Piste, au bout du Parc olympique.",
    "Coach Chrome holds la Piste, at the end of the Olympic Park.",
  ],
  ["piste"],
);
const MLD = step(
  "mld",
  won("mld"),
  [
    "MLD garde la Grande République, au bout du centre-ville.",
    "MLD guards the Grande République, at the far end of downtown.",
  ],
  ["republique"],
);
const EGG = step(
  "egg",
  won("big-egg"),
  [
    "Casse Big Egg, dans le hall du World Egg Center.",
    "Crack Big Egg, in the hall of the World Egg Center.",
  ],
  ["hall"],
);

/** The first steps teach the game, and give way to a player who runs ahead. */
const AHEAD = won("gab");

export const MAIN_QUESTS: Part = {
  quests: {
    "main-1": mainQuest(1, words("Partie chercher du lait", "Gone for Milk"), [
      step(
        "wash",
        tally("washed", "first_plates"),
        [
          "Lave {figure:first_plates} assiettes à l'évier.",
          "Wash {figure:first_plates} plates at the sink.",
        ],
        [{ room: "home", chore: "wash" }],
        {
          progress: [{ counter: { is: "tally", tally: "washed" }, of: "first_plates" }],
          onDone: [scene("cheese-stolen")],
        },
      ),
      step(
        "cheese",
        any(fact("ticket"), AHEAD),
        [
          "Suis le rat jusqu'à la cave du deuxième quai.",
          "Follow the rat to the cellar on the second quay.",
        ],
        ["cave"],
      ),
      step(
        "serve",
        any(tally("services"), AHEAD),
        [
          "Rentre au resto, lève un volet et sers de la poutine.",
          "Go home, raise a shutter and serve some poutine.",
        ],
        [{ room: "home", chore: "serve" }],
      ),
      step(
        "buy",
        any(tally("bought"), AHEAD),
        [
          "Achète une amélioration au Catalogue du resto.",
          "Buy an upgrade from the restaurant's Catalogue.",
        ],
        [{ room: "home", chore: "buy" }],
      ),
      GAB,
      POULE,
      MLD,
      EGG,
    ]),
    "main-2": mainQuest(2, words("Personne ne te connaît", "Nobody Knows You"), [
      GAB,
      POULE,
      step(
        "race",
        fact("race_lost"),
        [
          "Quelqu'un court sur la Piste, au bout du Parc olympique.",
          "Someone is running on la Piste, at the end of the Olympic Park.",
        ],
        ["piste"],
      ),
      step(
        "emissary",
        fact("map"),
        ["Reste au resto et baisse les deux volets.", "Stay home and lower both shutters."],
        [{ room: "home", chore: "close" }],
      ),
      step(
        "gun",
        owns("givre"),
        [
          "Gab a un fusil de givre et les mains gelées. Empoche un plat chaud pour la Grue.",
          "Gab has a frost gun and cold hands. Pocket something hot for la Grue.",
        ],
        [{ room: "grue", element: "gab", bring: { tag: "hot" } }],
      ),
      step(
        "jay",
        won("jay"),
        ["Maintenant, refroidis Jay, sur la Piste.", "Now cool Jay down, on la Piste."],
        ["piste"],
      ),
      MLD,
      EGG,
    ]),
    "main-3": mainQuest(3, words("La montagne est en feu", "The Mountain Is on Fire"), [
      step(
        "fuses",
        fact("ticket"),
        [
          "Le rat a les fusibles : cave, deuxième quai.",
          "The rat has the fuses: cellar, second quay.",
        ],
        ["cave"],
      ),
      step(
        "orange",
        fact("orange"),
        [
          "Grille orange, station Quais : mets un fusible dans la prise.",
          "Orange gate, Quais station: put a fuse in the socket.",
        ],
        [{ room: "station-quais", element: "socket" }],
      ),
      step(
        "berri",
        fact("basement"),
        [
          "Suis la ligne orange jusqu'à Berri et sa prise.",
          "Follow the orange line to Berri and its socket.",
        ],
        [{ room: "station-berri", element: "socket" }],
      ),
      step(
        "centrale",
        fact("network"),
        [
          "Sous Berri, démarre la centrale avec le dernier fusible.",
          "Under Berri, start the power plant with the last fuse.",
        ],
        [{ room: "centrale", element: "socket", when: not(fact("centrale_fused")) }, "centrale"],
      ),
      step(
        "sommet",
        fact("piment"),
        [
          "Prends la rame pour Mont-Royal et monte au Sommet.",
          "Take the train to Mont-Royal and climb to the Sommet.",
        ],
        ["sommet"],
      ),
      step(
        "lava",
        fact("mld_once"),
        [
          "Un plat de lave, dans ta poche, pour MLD à la Grande République.",
          "A lava dish, in your pocket, for MLD at the Grande République.",
        ],
        lavaLeads(),
      ),
      EGG,
    ]),
    "main-4": mainQuest(4, words("Le dernier", "The Last One"), [
      step(
        "pass",
        any(fact("ticket"), fact("barricade")),
        [
          "Va chercher ton billet chez Ti-Gras : cave, deuxième quai.",
          "Get your ticket from Ti-Gras: cellar, second quay.",
        ],
        ["cave"],
      ),
      GAB,
      POULE,
      COACH,
      step(
        "castor",
        fact("bridge"),
        [
          "Au Lac, casse la fontaine, puis bats le castor.",
          "At the Lake, break the fountain, then beat the beaver.",
        ],
        ["lac"],
      ),
      step(
        "sommet",
        fact("sommet_won"),
        ["Passe l'entrevue de Gars-Rond, au Sommet.", "Pass Gars-Rond's interview, on the Sommet."],
        ["sommet"],
      ),
      step(
        "hall",
        fact("barricade"),
        [
          "Big Egg t'attend dans le hall du World Egg Center.",
          "Big Egg is waiting in the hall of the World Egg Center.",
        ],
        ["hall"],
      ),
      step(
        "saule",
        hired("saule"),
        [
          "Seule la Fourchette perce la barricade. Demande au Saule, au Sanctuaire du Cratère.",
          "Only the Fourchette pierces the barricade. Ask the Saule, at the Sanctuary in the Cratère.",
        ],
        ["sanctuaire"],
      ),
      step(
        "berimbau",
        owns("berimbau"),
        [
          "Rapporte au Saule la calebasse (Serre), la corde (Mât) et l'arc (Belvédère).",
          "Bring the Saule the gourd (Serre), the wire (Mast) and the bow (Belvédère).",
        ],
        BERIMBAU_LEADS,
        { progress: tallyOf(["gourd", "wire", "bow"]) },
      ),
      step(
        "melody",
        fact("melody"),
        [
          "Joue du berimbau aux signes des stations Quais, Cratère, Pie-IX et Mont-Royal.",
          "Play the berimbau to the signs at Quais, Cratère, Pie-IX and Mont-Royal stations.",
        ],
        [
          {
            room: "cave",
            when: not(fact("ticket")),
            hint: words(
              "Il te faut un billet de métro : cave, deuxième quai.",
              "You need a metro ticket: cellar, second quay.",
            ),
          },
          ...PHRASES.map(({ id, station }) => ({
            room: station,
            element: "signs",
            when: not(fact(id)),
          })),
        ],
        { progress: tallyOf(PHRASES.map(({ id }) => id)) },
      ),
      step(
        "gongs",
        fact("ghost_open"),
        [
          "Derrière McGill, frappe les quatre gongs dans l'ordre de la carte.",
          "Behind McGill, strike the four gongs in the map's order.",
        ],
        PHRASES.map(({ gong }, index) => ({
          room: "station-fantome",
          element: gong,
          when: { is: "fact", fact: "gongs", max: index },
        })),
      ),
      step(
        "party",
        won("abominable"),
        [
          "Traverse la Ville souterraine jusqu'à la Fête.",
          "Cross the Underground City to the Party.",
        ],
        ["fete"],
      ),
      step(
        "fork",
        owns("fourchette"),
        [
          "Passe les quatre épreuves du temple, puis bats le gardien : givre, son, mains nues.",
          "Pass the temple's four trials, then beat the guardian: frost, sound, bare hands.",
        ],
        ["tiroir"],
      ),
      step(
        "studio",
        any(fact("studio"), fact("healed")),
        [
          "Une porte s'est ouverte à Propaganda Plaza. Fais taire le Studio de nouvelles.",
          "A door has opened at Propaganda Plaza. Silence the Newsroom.",
        ],
        ["studio"],
      ),
      step(
        "barricade",
        fact("healed"),
        ["Retourne dans le hall avec la Fourchette.", "Return to the hall with the Fourchette."],
        ["hall"],
      ),
      step(
        "roof",
        any(fact("ending_ok"), fact("ending_true")),
        [
          "Monte sur le toit de la tour. Tes compagnons ont peut-être besoin de toi avant.",
          "Climb to the roof of the tower. Your companions may need you first.",
        ],
        ["toit"],
      ),
    ]),
    omelette: {
      name: words("Tout le monde ensemble", "Everyone Together"),
      scope: "meta",
      main: true,
      starts: all(fromDimension(4), fact("ending_ok"), fact("companions", "companions")),
      steps: [
        step(
          "roof",
          fact("ending_true"),
          [
            "Plus rien ne retient personne. Retourne sur le toit.",
            "Nothing holds anyone back now. Return to the roof.",
          ],
          ["toit"],
        ),
      ],
    },
  },
};
