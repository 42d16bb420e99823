// What web/mines sends to its pages, and what their scripts hand to each other.

declare namespace Mines {
  type Board = import("../src/goodguess/web/mines/static/mines/board.js").Board;
  type Place = { row: number; column: number };
  type Cell = [row: number, column: number];
  type Change = [row: number, column: number, symbol: string];
  type Move = Place & { action: string; ms: number };
  type State = "ready" | "playing" | "won" | "lost";
  /** The cells to point out, under the names in overlay.js. */
  type Marks = Record<string, Cell[] | undefined>;

  interface Field {
    level: string;
    title: string;
    size: string;
    mines: number;
  }

  interface Win {
    seconds: string;
    rank: number | null;
    wins: number;
    player: string;
    bbbv: number;
    speed: number | null;
    efficiency: number;
  }

  interface Times {
    ms: number;
    state?: State;
    started?: number | null;
  }

  interface Game extends Times {
    /** The field that the next new game gets. */
    chosen: { width: number; height: number; mines: number };
    key: string;
    id: string | null;
    state: State;
    field: Field;
    rows: string[];
    played: number;
    start: Cell | null;
    waiting: boolean;
    invitation: string;
    marks: string[];
    win?: Win;
  }

  /** The answer to moves: a whole game with its `rows`, or what has changed. */
  type Update = Partial<Game> & Times & { changes?: Change[]; overtaken?: boolean };
  type Subscriber = (game: Game, answer: Update, moves: Move[]) => void;

  interface CourierListener {
    answered(answer: Update, moves: Move[]): void;
    unreachable(error: Error): void;
    refused(error: Error): void;
  }

  interface Player {
    move(action: string, place: Place): void;
    pressing(down: boolean): void;
    onAnswer(callback: () => void): void;
    canMove(): boolean;
    flagging(): boolean;
    leftChords?(): boolean;
  }

  type Remark = { words: string; marks: Marks };
  type Odds = { odds?: number[][]; exact?: boolean };
  type Study = Odds & { rows: string[]; link: string; best?: Remark; chosen?: Remark };
  type Lesson = Odds & { message: string; marks: Marks };
  /** What the coach answers: `steps` for a hint, odds for the heat map, and a remark after a loss. */
  type Coaching = Odds & Remark & { steps: Remark[] };

  /** A move in a review. The page adds `at`, `title` and `tone`. */
  interface JudgedMove {
    number: number;
    ms: number;
    cell: Cell;
    verdict: string;
    risk: number;
    percent: string;
    need: Need | null;
    at: number;
    title: string;
    tone: string;
  }

  /** The pattern that a move needed. `notable` is false for one number, and for a guess. */
  type Need = { title: string; rule: string; marks: Marks; ms: number; missed: boolean; notable: boolean };
  /** Something to point out about the move with this `number`. */
  type Note = { number: number; ms: number; words: string; rule?: string; marks: Marks };

  interface Speed {
    ms: number;
    pace: number[];
    path: [ms: number, x: number, y: number][];
    wasted: Note[];
    flags: Note[];
    chords: Note[];
  }

  interface Verdicts {
    outcome: string;
    won: boolean;
    loss: string | null;
    titles: Record<string, string>;
    moves: JudgedMove[];
    pauses: { number: number; ms: number; safe: Cell | null; found: string }[];
  }

  /** A move that changed the board. The page adds `undo` and `move`. */
  interface Step {
    number: number;
    ms: number;
    cell: Cell;
    opened: Cell[];
    changes: Change[];
    undo: Change[];
    move?: JudgedMove;
  }

  /** A guided board of a lesson, as it stands. */
  interface Exercise {
    lesson: string;
    step: number;
    steps: number;
    board: string;
    task: string;
    words: string;
    tone: string;
    marks: Marks;
    blast: Cell | null;
    minesLeft: number;
    hasHint: boolean;
    done: boolean;
  }

  type Tally = { solved: number; total: number; unsearched: number };
  type Puzzle = { id: number; rows: string[]; mines: number; review: string };
  type NextPuzzle = Tally & { puzzle: Puzzle | null; searching?: boolean };
  type Drill = { id: number; rows: string[]; mines: number };
  type ReplayTally = { added: number; known: number; refused: string[] };
}
