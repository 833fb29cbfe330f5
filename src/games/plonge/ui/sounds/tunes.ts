export type Voice = "fiddle" | "accordion" | "pluck" | "bell" | "synth";

/** Eight bars of eighth notes. A digit is a degree of the scale from 1, `-` holds and `.` rests. */
export interface Tune {
  readonly voice: Voice;
  readonly bpm: number;
  /** The tonic, in semitones from the A at 220 Hz. */
  readonly key: number;
  readonly minor?: boolean;
  readonly melody: string;
  /** The degree of each bar's chord. */
  readonly chords: string;
}

const REEL: Tune = {
  voice: "fiddle",
  bpm: 168,
  key: 5,
  melody: "13585313 46868646 35853135 2-725-.. 13585313 4686986- 58537245 3-1-1-..",
  chords: "14151451",
};

/** By biome, and `boss`. */
const TUNES: Readonly<Record<string, Tune>> = {
  port: REEL,
  home: {
    voice: "accordion",
    bpm: 124,
    key: 3,
    melody: "5-3.5-8. 6-4.6--. 5-3.1235 2---.... 5-3.5-8. 9-8.6-4. 3-5.2-7. 8---....",
    chords: "14151451",
  },
  cratere: {
    voice: "accordion",
    bpm: 150,
    key: 0,
    minor: true,
    melody: "1.135.31 4.468.64 1.135.87 5-4-2-.. 8.858.53 6.646.42 3.215.42 1-5-1-..",
    chords: "14151451",
  },
  parc: {
    voice: "synth",
    bpm: 156,
    key: 7,
    melody: "1-1358-- 6-6468-- 5-5313-5 2-345--- 8-8585-3 9-8646-8 5-3-2-5- 8-5-8---",
    chords: "14151451",
  },
  pied: {
    voice: "pluck",
    bpm: 138,
    key: 2,
    melody: "1.35.3.1 6.86.5.3 4.68.6.4 5.25.7.. 8.58.5.3 6.36.8.6 4.6.5.2. 1.3.1...",
    chords: "16451651",
  },
  mont: {
    voice: "fiddle",
    bpm: 176,
    key: 7,
    minor: true,
    melody: "15153451 72724572 15153458 7542-5-. 85857534 74742457 63635724 3-1-1-..",
    chords: "17171761",
  },
  centre: {
    voice: "synth",
    bpm: 144,
    key: -2,
    minor: true,
    melody: "1..3.45. 1..3.43. 6..8.65. 5.7.5.2. 8..7.53. 8..7.57. 6.4.6.8. 7-5-2-..",
    chords: "11651145",
  },
  hall: {
    voice: "accordion",
    bpm: 96,
    key: -4,
    minor: true,
    melody: "1---3-5- 6---5-3- 4---6-8- 7---5--- 8---5-3- 6---8-6- 4-2-5-7- 8-------",
    chords: "16451651",
  },
  metro: {
    voice: "bell",
    bpm: 132,
    key: 1,
    // It opens on the three notes that a train makes as it leaves.
    melody: "1-4-8--- ..6.4.6. 1-4-8--- ..7.5.2. 3.5.8.5. 6.8.6.4. 2.5.7.9. 8---....",
    chords: "44451451",
  },
  ville: {
    voice: "bell",
    bpm: 116,
    key: 4,
    melody: "3-.5.7-. 6-.4.2-. 2-.5.7-9 8-.5.3-. 6-.8.6-3 4-.6.9-. 7-5-4-2- 3---....",
    chords: "12516251",
  },
  temple: {
    voice: "pluck",
    bpm: 100,
    key: -3,
    minor: true,
    melody: "1.1.5.4. 3.3.2.1. 6.6.8.6. 5...2... 8.5.8.7. 6.4.6.5. 4.2.5.2. 1...1...",
    chords: "11651451",
  },
  tour: {
    voice: "synth",
    bpm: 164,
    key: 2,
    minor: true,
    melody: "13581358 13681368 24792479 25792579 85318531 86318631 97429742 5-7-8---",
    chords: "16751671",
  },
  cave: {
    voice: "pluck",
    bpm: 128,
    key: -5,
    minor: true,
    melody: "1.2.3.1. 5.4.3... 4.5.6.4. 5...5... 8.7.6.5. 6.5.4.3. 2.4.5.2. 1...1...",
    chords: "11451451",
  },
  boss: {
    voice: "fiddle",
    bpm: 192,
    key: 0,
    minor: true,
    melody: "11513151 11615161 44846484 5757987- 85358535 86368636 74279742 5-5-1-..",
    chords: "16451671",
  },
};

export function tuneOf(name: string): Tune {
  return TUNES[name] ?? REEL;
}
