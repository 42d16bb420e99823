// What web/bulls sends to its pages.

declare namespace Bulls {
  interface Rules {
    length: number;
    symbols: number;
    repeats: boolean;
    pegs: boolean;
  }

  interface Turn {
    guess: string;
    reply: string;
    bulls: number;
    cows: number;
  }

  /** A game in which the player guesses. */
  interface Game extends Rules {
    id: number;
    turns: Turn[];
    chances: number;
    sly: boolean;
    daily: boolean;
    outcome: string;
    prompt: string;
    ending: string;
    secret: string | null;
    result: string;
    note: string;
    behind?: boolean;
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
