// Types for the pages' scripts. Only tsc reads this folder: nothing in it is served or installed.

/** The last part of a selector: "#crop form" gives "form". */
type LastPart<S extends string> = S extends `${string} ${infer Rest}` ? LastPart<Rest> : S;
type Before<S extends string, Mark extends string> = S extends `${infer Head}${Mark}${string}` ? Head : S;
type TagOf<S extends string> = Before<Before<Before<Before<LastPart<S>, "#">, ".">, "[">, ":">;
type Tags = HTMLElementTagNameMap & Pick<SVGElementTagNameMap, "svg" | "path">;

/**
 * What a selector finds. One that names its tag, such as "input#guess", gives that kind of element.
 * The template is trusted to hold the element, and the data attributes that the script reads.
 */
type Found<S extends string> = (TagOf<S> extends keyof Tags ? Tags[TagOf<S>] : HTMLElement) & {
  dataset: Record<string, string>;
};

/** An attribute's value, or the listener for an attribute such as `onclick`. */
type Attributes = {
  [name: string]: string | number | boolean | null | undefined | ((event: never) => unknown);
};
type Child = Node | string | number | false | null | undefined;

type Tone = "" | "good" | "info" | "warn" | "bad";
type Keys = Record<string, (event: KeyboardEvent) => unknown>;
type PathAndFile = [path: string, file: File];

/** What any action may answer. A caller that needs more says so with `@type`. */
interface Answer {
  redirect?: string;
}

interface Failure {
  error?: string;
  signIn?: string;
  seen?: string;
}

type PostOptions = RequestInit & { edition?: string };
type EngineOptions = { place?: Element; signal?: AbortSignal };
type Trouble = Error & { signIn?: string };

// The DOM's own types allow a target that is no element, which these events never have on our pages.
interface UIEvent {
  readonly target: HTMLElement;
  readonly currentTarget: HTMLElement;
}

interface SubmitEvent {
  readonly target: HTMLFormElement;
}

interface ClipboardEvent {
  readonly target: HTMLElement;
}

interface Element {
  closest<S extends string>(selector: S): Found<S> | null;
  cloneNode(deep: boolean): this;
}

interface HTMLElementEventMap {
  /** From forms.js. Each form's answer is different, so its listener says what it expects. */
  answered: CustomEvent;
}

// A drag or a paste that the user makes always carries its data.
type Dragging = DragEvent & { dataTransfer: DataTransfer };
type Pasting = ClipboardEvent & { clipboardData: DataTransfer };
declare function addEventListener(type: "dragover", listener: (event: Dragging) => unknown): void;
declare function addEventListener(type: "drop", listener: (event: Dragging) => unknown): void;
declare function addEventListener(type: "paste", listener: (event: Pasting) => unknown): void;

// The browser turns the number into text.
interface CSSStyleDeclarationBase {
  setProperty(property: string, value: number): void;
}
