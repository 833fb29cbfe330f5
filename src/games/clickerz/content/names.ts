import type { Translated } from "#kernel";
import type { Branch, CosmeticId, GeneratorId, NodeId, Slot } from "../rules/ids.ts";

type Names<Id extends string> = Readonly<Record<Id, Translated>>;

export const GENERATOR_NAMES: Names<GeneratorId> = {
  nest: { en: "Nest", fr: "Nid" },
  lily: { en: "Lily pad", fr: "Nénuphar" },
  reeds: { en: "Reed bed", fr: "Roselière" },
  pond: { en: "Pond", fr: "Mare" },
  creek: { en: "Creek", fr: "Ruisseau" },
  bog: { en: "Peat bog", fr: "Tourbière" },
  lagoon: { en: "Lagoon", fr: "Lagune" },
  delta: { en: "Delta", fr: "Delta" },
};

/** What the shop says of a generator that is still a silhouette. */
export const GENERATOR_TEASERS: Names<GeneratorId> = {
  nest: { en: "A snug place for eggs…", fr: "Un abri pour les œufs…" },
  lily: { en: "Something is about to bloom…", fr: "Quelque chose va fleurir…" },
  reeds: { en: "A rustle on the bank…", fr: "Ça bruisse sur la rive…" },
  pond: { en: "Was that a quack?", fr: "Qui a fait coin-coin ?" },
  creek: { en: "Water murmurs far off…", fr: "L’eau murmure au loin…" },
  bog: { en: "Something stirs in the peat…", fr: "Ça remue dans la tourbe…" },
  lagoon: { en: "The breeze tastes of salt…", fr: "La brise a un goût de sel…" },
  delta: { en: "Where all the waters meet…", fr: "Là où les eaux se rejoignent…" },
};

export const BRANCH_NAMES: Names<Branch> = {
  l: { en: "Laying", fr: "Ponte" },
  m: { en: "Marsh", fr: "Marais" },
  a: { en: "Adaptation", fr: "Adaptation" },
};

export const NODE_NAMES: Names<NodeId> = {
  l1: { en: "Better Laying", fr: "Ponte Améliorée" },
  l2: { en: "Critical Click", fr: "Click Critique" },
  l3a: { en: "Frenzy", fr: "Frénésie" },
  l3b: { en: "Focus", fr: "Concentration" },
  l4: { en: "Ripples", fr: "Ondes" },
  l5: { en: "Keen Eye", fr: "Œil Vif" },
  l6: { en: "Lure", fr: "Leurre" },
  l7: { en: "Great Spawn", fr: "Grand Frai" },
  lc: { en: "Auto Laying", fr: "Ponte Automatique" },
  lr: { en: "Endless Laying", fr: "Ponte Sans Fin" },
  m1: { en: "Herd Instinct", fr: "Instinct Grégaire" },
  m2: { en: "Specialisation", fr: "Spécialisation" },
  m3a: { en: "Ecosystem", fr: "Écosystème" },
  m3b: { en: "Monoculture", fr: "Monoculture" },
  m4: { en: "Silt", fr: "Limon" },
  m5: { en: "Roots", fr: "Racines" },
  m6: { en: "Humus", fr: "Humus" },
  m7: { en: "Swarm", fr: "Nuée" },
  mc: { en: "Total Symbiosis", fr: "Symbiose Totale" },
  mr: { en: "Endless Symbiosis", fr: "Symbiose Sans Fin" },
  a1: { en: "Genetic Memory", fr: "Mémoire Génétique" },
  a2: { en: "Fast Metabolism", fr: "Métabolisme Rapide" },
  a3a: { en: "Heritage", fr: "Héritage" },
  a3b: { en: "DNA Mutation", fr: "Mutation ADN" },
  a4: { en: "Head Start", fr: "Élan" },
  a5: { en: "Reflexes", fr: "Réflexes" },
  a6: { en: "Helix", fr: "Hélice" },
  a7: { en: "Old Waters", fr: "Eaux Anciennes" },
  ac: { en: "Marsh Memory", fr: "Mémoire du Marais" },
  ar: { en: "Endless Memory", fr: "Mémoire Sans Fin" },
  cv: { en: "Convergence", fr: "Convergence" },
};

export const SLOT_NAMES: Names<Slot> = {
  body: { en: "Body", fr: "Corps" },
  head: { en: "Head", fr: "Tête" },
  tail: { en: "Tail", fr: "Queue" },
  back: { en: "Back", fr: "Dos" },
  aura: { en: "Aura", fr: "Aura" },
  particles: { en: "Particles", fr: "Particules" },
  title: { en: "Title", fr: "Titre" },
  badge: { en: "Badge", fr: "Badge" },
};

export const COSMETIC_NAMES: Names<CosmeticId> = {
  lily_hat: { en: "Lily hat", fr: "Chapeau nénuphar" },
  coral_body: { en: "Coral Tadpole", fr: "Têtard Corail" },
  flame_tail: { en: "Flame tail", fr: "Queue de feu" },
  dragonfly_badge: { en: "Quick Catch", fr: "Prise Éclair" },
  dragonfly_wings: { en: "Dragonfly wings", fr: "Ailes de libellule" },
  fireflies: { en: "Fireflies", fr: "Lucioles" },
  snail_shell: { en: "Snail shell", fr: "Coquille d’escargot" },
  mushroom_cap: { en: "Mushroom cap", fr: "Chapeau champignon" },
  landscaper_title: { en: "Master Landscaper", fr: "Maître Paysagiste" },
  bubbles: { en: "Bubbles", fr: "Bulles" },
  dawn_aura: { en: "Dawn aura", fr: "Aura de l’aube" },
  midnight_body: { en: "Midnight Tadpole", fr: "Têtard de Minuit" },
  first_generation_badge: { en: "First Generation", fr: "Première Génération" },
  tail_ribbon: { en: "Tail ribbon", fr: "Ruban de queue" },
  keeper_title: { en: "Returning Keeper", fr: "Gardien Récurrent" },
  nest_hat: { en: "Nest hat", fr: "Chapeau nid" },
  ancestral_body: { en: "Ancestral Tadpole", fr: "Têtard Ancestral" },
  golden_crown: { en: "Golden crown", fr: "Couronne dorée" },
  algae_cape: { en: "Ancestral algae cape", fr: "Cape d’algues ancestrales" },
  prestige_aura: { en: "Prestige aura", fr: "Aura de prestige" },
  legend_title: { en: "Marsh Legend", fr: "Légende du Marais" },
  golden_particles: { en: "Golden particles", fr: "Particules dorées" },
  primordial_body: { en: "Primordial Tadpole", fr: "Têtard Primordial" },
  primordial_head: { en: "Primordial crest", fr: "Crête primordiale" },
  primordial_tail: { en: "Primordial tail", fr: "Queue primordiale" },
  primordial_back: { en: "Primordial sail", fr: "Voile primordiale" },
  primordial_aura: { en: "Primordial aura", fr: "Aura primordiale" },
  primordial_particles: { en: "Primordial sparks", fr: "Étincelles primordiales" },
  primordial_title: { en: "The Primordial", fr: "Le Primordial" },
  primordial_badge: { en: "Primordial seal", fr: "Sceau primordial" },
};

export const MILESTONE_NAMES: Names<string> = {
  prestige_1: COSMETIC_NAMES.first_generation_badge,
  prestige_3: COSMETIC_NAMES.keeper_title,
  prestige_5: { en: "A Nest of One’s Own", fr: "Un Nid à Soi" },
  prestige_10: COSMETIC_NAMES.ancestral_body,
  prestige_15: { en: "Deep Sleeper", fr: "Sommeil Profond" },
  prestige_25: { en: "Elder of the Waters", fr: "Doyen des Eaux" },
  prestige_50: COSMETIC_NAMES.legend_title,
  prestige_100: COSMETIC_NAMES.primordial_body,
};
