// Types for the JSDoc comments. Only the type checker reads this file. The messages are those of docs/protocol.md.

export type Phase =
  | "lobby" | "countdown" | "question" | "answering" | "result" | "leaderboard" | "finished" | "cancelled";

export interface Picture {
  url: string;
  alt: string;
}

export interface Question {
  index: number;
  total: number;
  round: number;
  kind: string;
  text: string;
  weight: number;
  options?: string[];
  prompts?: string[];
  picture?: Picture;
  option_pictures?: (Picture | null)[];
  audio?: boolean;
}

export interface Solution<Correct = unknown> {
  correct: Correct;
  tolerance?: number;
  explanation?: string;
}

/** How one player did on one question. */
export interface Outcome {
  answered: boolean;
  value?: unknown;
  missed?: "no_answer" | "offline" | "joined_late";
  credit?: number | null;
  points?: number;
  bonus?: number;
}

export interface You extends Outcome {
  name: string;
  alias?: string;
  score: number;
  streak: number;
  correct: number;
  rank: number;
  ahead?: { name: string; gap: number };
  answers?: Outcome[];
}

export interface View {
  type: "state";
  game: number;
  title: string;
  scoring: "speed" | "accuracy";
  phase: Phase;
  paused: boolean;
  duration_ms: number | null;
  remaining_ms: number | null;
  players: number;
  heartbeat_ms: number;
  question?: Question;
  solution?: Solution;
  review?: { question: Question; solution: Solution }[];
  you: You;
}

/** A view in one of the phases from `question` to `leaderboard`. */
export type QuestionView = View & { question: Question };

export type Message =
  | View
  | { type: "ack"; question: number; round: number }
  | { type: "error"; code: string }
  | { type: "hold" }
  | { type: "pong" };

/** An answer that the host has not acknowledged. */
export interface Answer {
  game: number;
  round: number;
  question: number;
  value: unknown;
  /** Set once it is known to have missed its round. */
  late?: boolean;
}

/** An answer in the making. Its `value` is whatever the kind needs to draw its controls again. */
export interface Draft {
  game: number;
  round: number;
  value: unknown;
  /** Set when the host could not take it as it stands. */
  refused?: boolean;
}

export interface Seat {
  pin: string;
  token: string;
  name: string;
  /** Whether the host has given this token a seat. */
  granted?: boolean;
  /** Whether to ask the teacher for the seat that has this name. */
  reclaim?: boolean;
  answer?: Answer;
  draft?: Draft;
  /** The page that last took the seat up, and when. */
  holder?: string;
  heldAt?: number;
}

export type Props = Record<string, string | number | boolean | undefined | ((event: any) => void)>;
export interface Tag {
  name: string;
  props: Props;
  children: Content[];
}
export type Content = Tag | string | false | undefined | Content[];

export interface Screen {
  /** While this stays the same, so do the elements, the focus and the scroll position. */
  key: string;
  content: Content;
  /** For screen readers, where the heading does not say what has happened. */
  announcement?: Content;
}

/** What a kind's controls read and write. */
export interface Sheet<Value, Working> {
  draft?: Working;
  refused: boolean;
  write(draft: Working): void;
  submit(value: Value): void;
}

export interface TypedOptions {
  label: string;
  /** How to mend an answer that the host has refused. */
  advice?: string;
  /** Buttons for what the keyboard may lack. */
  keys?: Content;
  maxlength: number;
  inputmode?: string;
  dir?: string;
}

/** All that the page knows about a kind of question. */
export interface Kind<Value = any, Correct = any, Working = any> {
  /** The controls that take an answer, where there is one to give. */
  input?(question: Question, sheet: Sheet<Value, Working>): Content;
  /** The answer that a draft amounts to, if it is complete. */
  answerIn?(draft: Working): Value | undefined;
  /** An answer in words, a line for each of its parts. */
  describe(question: Question, value: Value): Content[];
  /** The same for the key. A kind without one is not graded. */
  describeKey?(question: Question, solution: Solution<Correct>): Content[];
  /** Whether each line of `describe` is right, where an answer can be partly so. */
  check?(question: Question, value: Value, solution: Solution<Correct>): boolean[];
}
