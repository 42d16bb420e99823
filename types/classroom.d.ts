// What web/classroom sends to its pages, and what their scripts hand to each other.

declare namespace Marks {
  /** One of the keys of LOOKS in roll-view.js, or a class's own, such as "E:Sick leave". */
  type Status = string;
  type Noted = { status: Status; note?: string };

  /** What every mark sends, on a roll and in the register. */
  interface Fields extends Noted {
    was: Status;
    wasNote?: string;
    annotate?: boolean;
    ifUnmarked?: boolean;
    step?: string;
    undo?: boolean;
  }

  interface Mark<F extends Fields = Fields> {
    url: string;
    started: string;
    target: string | number;
    batch?: number;
    fields: F;
  }

  interface Queued<F extends Fields = Fields> extends Mark<F> {
    key: string;
    edition?: string;
    page: string;
    theirs?: Noted;
    refusal?: string;
  }

  /** `unseen` has, by key, what another page stored first. */
  type Saved = { unseen?: Record<string, Noted> };

  /** A page that sends the fields `F` through an outbox, and is answered with `A`. */
  interface Page<F, A> {
    describe(fields: F): string | undefined;
    answered(answer: A, fields: F): void;
    changed(): void;
    heard?(): object;
  }

  /** One action, with a change for each mark that it gave. */
  type Step<Change> = { key: string; changes: Change[] };
}

declare namespace Roll {
  interface Student {
    id: number;
    name: string;
    number: string;
    sections: string[];
    photo: string;
    status: Marks.Status;
    drawn: boolean;
    seat: [row: number, column: number] | null;
    unsaved?: boolean;
  }

  /** A student on a full roll, with what the page adds. */
  type Tile = Student & Record<"tile" | "button" | "mark", HTMLElement> & { shown?: Marks.Status };
  type Fields = Marks.Fields & { id: number };
  type Change = { place: number; before: Marks.Status; given: Marks.Status; correcting?: boolean };
  type Saved<S> = Marks.Saved & { statuses: Record<number, Marks.Status>; since?: number; version: string; roll?: S[] };

  interface Lesson<S extends Student = Student> {
    url: string;
    started: string;
    today: boolean;
    news: string;
    batch: number;
    ownStatuses: Marks.Status[];
    since: number;
    version: string;
    roll: S[];
    steps: Marks.Step<Change>[];
  }
}

declare namespace Register {
  /** The page adds `title`. */
  type Lesson = { id: number; date: string; words: string; started: string; version: string; title: string };
  type Figures = { absent: number; rate: string; score: number | null; flagged: boolean };
  type Fields = Marks.Fields & { student: number; lesson: number };

  /** A student's row. The page adds `row`, and splits `marks`, which comes as a string. */
  interface Line extends Figures {
    id: number;
    name: string;
    left: boolean;
    marks: Marks.Status[];
    own: Record<number, string>;
    notes: Record<number, string>;
    /** By lesson: S for a check-in that nobody checked, and X for a false one. */
    checkIns: Record<number, string>;
    row: HTMLElement;
  }

  interface Change {
    enrolment: number;
    lesson: number;
    before: Marks.Status;
    given: Marks.Status;
    notes?: { before: string; given: string };
  }

  interface Saved extends Figures, Marks.Saved {
    mark: Marks.Status;
    notes: Record<number, string>;
    scores?: Record<number, number | null>;
  }

  interface Term {
    urls: Record<"correct" | "redate" | "delete" | "lesson" | "student", string>;
    lessons: Lesson[];
    lines: Line[];
    longestNote: number;
    ownStatuses: Marks.Status[];
    steps: Marks.Step<Change>[];
  }
}

declare namespace Quiz {
  type Student = { name: string; number: string };

  interface Row extends Student {
    called: number;
    right: number;
    wrong: number;
    answers: number;
    p: number | null;
    pictured: boolean;
    current: boolean;
  }

  interface Question extends Student {
    id: number;
    photos: string[];
    passedOver: Student | null;
    startsRound: boolean;
    verdict: { right: boolean; picked: number; answer: number; students: Student[] } | null;
  }

  interface State {
    game: number | null;
    goal: number;
    round: number;
    right: number;
    wrong: number;
    outcome: string;
    lacking: string;
    withdrawn: boolean;
    question: Question | null;
    log: Row[];
    missed: (Student & { photo: string; times: number })[];
  }
}

declare namespace Practice {
  type Play = (move?: string, body?: object) => unknown;
  type Person = { id: number } & Record<"name" | "photo" | "preferred" | "pronunciation" | "hook" | "voice", string>;
  /** Each kind of step has more fields, which its screen in practice-steps.js reads. */
  type Step = { id: number; kind: "meet" | "photo" | "name" | "recall" | "grade" | "verdict" };

  interface Sitting {
    sitting: number;
    step: Step | null;
    progress: number;
    wasRight: boolean;
  }

  interface Rest {
    sitting: null;
    step?: undefined;
    summary: Record<"faces" | "known" | "due" | "new" | "wait" | "coming" | "unpictured", number>;
    practised: (Person & { recalled: boolean; misses: number })[];
    twins: [Person, Person][];
  }

  type State = Sitting | Rest;
}

declare namespace InClass {
  type Person = { id: number; name: string; full_name: string; photo: string; voice: string };
  type Call = { call: number; student: Person; round: number; outcome: string; points: number; undo: number | null };
  type Place = { row: number; column: number };
  type Desk = Place & { id?: number; gap: boolean };

  interface Room {
    rows: number;
    columns: number;
    seats: [row: number, column: number, id: number][];
    gaps: [row: number, column: number][];
    aisles: number[];
    teachersSide: boolean;
    version: string;
    behind?: boolean;
  }
}

declare namespace Photos {
  /** A photo in the tray. The page adds `item`. */
  type Loose = { digest: string; url: string; label: string; item: HTMLElement };
  type Changed = { photo: string; conflict?: string; replaced?: string; tray: Loose[] };
}

declare namespace Imports {
  type Draft = { url: string; limits: Record<"files" | "file" | "total", number> };

  interface Reading {
    /** For each table, the role of each column. */
    columns: Record<string, Record<string, string>>;
    is_student: Record<string, boolean>;
    is_one_student: Record<string, boolean>;
    hidden_rows: boolean | null;
    encoding: string;
  }

  type Choices = Reading & { sheets: string[]; answers: Reading[] };
}
