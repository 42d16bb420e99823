// What web/bulls sends to its pages.

declare namespace Bulls {
  interface Rules {
    length: number;
    symbols: number;
    repeats: boolean;
    pegs: boolean;
  }

  type Colour = "bull" | "cow" | "miss";

  interface Turn {
    guess: string;
    reply: string;
    bulls: number;
    cows: number;
    /** Of each digit, in the easy game. */
    colours?: Colour[];
  }

  /** A game in which the player guesses. */
  interface Game extends Rules {
    id: number;
    turns: Turn[];
    chances: number | null;
    sly: boolean;
    easy: boolean;
    known: Record<string, Colour>;
    challenge: boolean;
    daily: boolean;
    outcome: string;
    prompt: string;
    ending: string;
    secret: string | null;
    result: string;
    note: string;
    behind?: boolean;
  }

  interface Side {
    name: string;
    wins: number;
    turns: Turn[];
    /** Empty unless it may be shown. */
    secret: string;
    ready: boolean;
    found: boolean;
  }

  /** A match, with the round in play. `id` is the round's. */
  interface Duel {
    match: number;
    id: number;
    seen: number;
    length: number;
    pegs: boolean;
    frog: boolean;
    stage: "hiding" | "guessing" | "over";
    mover: number;
    frogsTurn: boolean;
    ended: boolean;
    mood: string;
    prompt: string;
    progress: string;
    sides: Side[];
    rounds: { words: string; review: string }[];
    note?: string;
    behind?: boolean;
  }

  interface MadeChallenge {
    code: string;
    words: string;
  }

  /** A game in which the frog guesses. */
  interface FrogGame extends Rules {
    id: number;
    revision: number;
    turns: Turn[];
    behind?: boolean;
  }

  interface Thought {
    guess?: string;
    words: string;
    remaining: number;
    suspects: number[];
    behind?: undefined;
  }

  /** The player's secret, and the right reply for each turn that it shows to be wrong. */
  interface Told {
    secret: string;
    right: Record<number, string>;
    words: string[];
  }

  interface Aids {
    remaining: number;
    grid: number[][];
    contradiction?: string;
  }

  interface Hint {
    words: string;
    guess?: string;
  }

  interface Notes {
    marks: Record<string, string>;
    review?: string;
    hinted: boolean;
  }
}

interface DocumentEventMap {
  "bulls:state": CustomEvent<Bulls.Game>;
}
