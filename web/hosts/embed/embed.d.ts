// The types of embed.js. docs/embedding.md shows them in use.

import type { Command, Reply, View } from "../../table/view.js";

export type { Command, Reply, View };

/** Carries text between the screens of one table. It may lose, repeat and reorder messages. */
export interface Transport {
  /** To every other screen. With `to`, a private transport delivers to that seat's screens alone. */
  send(message: string, to?: string): unknown;
  /** `from` is the sender's seat as the transport knows it, never as the sender claims it. Returns a way to stop. */
  listen(hear: (message: string, from: string) => void): () => void;
  /** True if no other seat can read a message sent with `to`. Otherwise pychase encrypts such messages. */
  private?: boolean;
  /** The largest message in bytes, written as a JSON string: 1,000 or more. Longer ones go in pieces. */
  limit?: number;
}

/** A change to a stored chase: keep its first `kept` actions, append these, and replace its head. */
export interface Autosave {
  head: string;
  kept: number;
  actions: string[];
}

/** Where the GM's chases are kept. All of it is secret, `view` included. */
export interface ChaseStorage {
  /** For the gallery, newest first. `updated` is in milliseconds since 1970. */
  list(): Promise<{ id: string; title: string; standing: string; updated: number }[]>;
  load(id: string): Promise<{ head: string; actions: string[]; view: View; stamp: string } | undefined>;
  /**
   * Store the change with the new `stamp`. If the stored stamp is not `seen`, write nothing and give false.
   * An imported chase comes with the date to list it by. You may ignore that.
   */
  save(
    id: string,
    seen: string | undefined,
    stamp: string,
    change: Autosave,
    view: View,
    updated?: number,
  ): Promise<boolean>;
  /** For "Delete for good". Without it, a deleted chase is hidden in this browser and stays in your storage. */
  remove?(id: string): Promise<unknown>;
  /** The save before the latest, which is tried if the latest is damaged. */
  earlier?(id: string): Promise<{ head: string; actions: string[] } | undefined>;
}

/** A chase to begin: an example's name, or a scenario or a save, as text or as an object. */
export interface Start {
  example?: string;
  scenario?: string | object;
  /** Makes the dice predictable. */
  seed?: number | string;
}

export type Theme = "light" | "dark";

export interface Options extends Start {
  /** "gm" (the default), "table", or a player's name. Only the GM's starts Python. */
  seat?: string;
  /** Show the table's view, whatever the seat, and start no Python. */
  display?: boolean;
  /** For a second GM: show and answer the GM's view, but never run the chase or start Python. */
  follow?: boolean;
  /** Give the GM the Invite button, whose link seats players' own devices. */
  invite?: boolean;
  /** Such a link: this screen joins that table through its lobby, in place of `seat` and `transport`. */
  join?: string;
  /** Apps of one name share their stored chases and the default transport. The default is "embed". */
  name?: string;
  /** The default reaches the windows of this browser that have this origin. */
  transport?: Transport;
  /** The default is IndexedDB. */
  storage?: ChaseStorage;
  /** Without one, the app follows the system, and the user may switch. */
  theme?: Theme;
  /** False if the page loads style.css itself. */
  styles?: boolean;
  /** Let the GM add rule sets as wheels. Their code runs in a worker, with this origin's storage, cookies and network. */
  plugIns?: boolean;
  /** Entries of your own in the GM's menu. */
  menu?: { label: string; press(): unknown }[];
  /** Keys that reach the page from inside the app, and are no shortcuts there: each a KeyboardEvent's `code` or `key`. */
  passKeys?: string[];
}

export interface Point {
  x: number;
  y: number;
}

/** A place's id, or a point. A legal move whose centre is within `reach` of the point counts as hit. */
export type Drop = string | (Point & { reach?: number });

export interface Status {
  state: "loading" | "ready" | "failed";
  /** The id of the chase on this screen, as storage knows it. */
  chase: string | null;
  /** This window runs that chase, and follows no other. */
  running: boolean;
}

/** A token that came, moved or went. Points are centres in `view.scene.wide`, with those that share a place spread out. */
export interface TokenMove {
  token: View["scene"]["wide"]["tokens"][number];
  from: Point | null;
  to: Point | null;
}

export interface Outcome {
  /** What became of the quarries. */
  outcome: NonNullable<View["outcome"]>;
  headline: string;
  /** How it ended, in lines. */
  summary: string[];
}

export interface Events {
  /** This screen's view, or null when the GM goes back to the gallery. */
  view: View | null;
  /** When another chase opens, all the old tokens go and then all the new ones come. */
  moves: TokenMove[];
  /** What an action brought about, in order, as this seat may know it. Told once, after its view and moves. */
  cues: View["cues"];
  /** The chase has ended. Null if it runs again, or has made way for another. */
  outcome: Outcome | null;
  /** The secret-free view, in the window that runs the chase: draw this where everyone can see it. */
  table: View;
  /** Told before the view that goes with it. */
  status: Status;
}

/** A refusal is a reply with `error`, in words for a person. */
export interface Handle {
  /** Settles once the app is ready or has failed. */
  ready: Promise<Reply>;
  view(): View | null;
  status(): Status;
  /** The listener first hears how things stand, then each change. Returns a way to stop. */
  on<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void): () => void;
  /** Any new view is shown before this settles. */
  send(command: Command): Promise<Reply>;
  /** Drop a token on a point or a place's id: its move if that is legal, or else the GM's override. */
  drop(token: string, at: Drop): Promise<Reply>;
  /** The chase that was open stays in storage. */
  start(chase: Start): Promise<Reply>;
  /** Open a stored chase. If another window runs it, this one follows. */
  resume(id: string): Promise<Reply>;
  /** Ask one of pychase's own adapters in Python. It changes nothing, and the questions are that adapter's own. */
  consult(adapter: "foundry", question: object): Promise<Reply>;
  setTheme(theme: Theme | undefined): void;
  destroy(): void;
}

/** Fill an element, which must have a height, with the app. Bad options throw a TypeError. */
export function mount(element: HTMLElement, options?: Options): Handle;
