// The screen of one chase for one seat: views come in, commands go out.

import { render } from "lit-html";
import { mountBoard } from "../board/board.js";
import { createShow } from "../show/show.js";
import { speedPicker, stretch } from "../show/speed.js";
import { createDrafts, lasting } from "./drafts.js";
import { keepFocus } from "./focus.js";
import { openForm } from "./form-dialog.js";
import { shortcut } from "./keys.js";
import { layout } from "./layout.js";
import { heldBack, succession } from "./succession.js";

/** @typedef {import("../table/view.js").View} View */
/** @typedef {import("../table/view.js").Command} Command */
/** @typedef {import("../table/view.js").Reply} Reply */

/**
 * @typedef {object} ScreenHost
 * @property {(command: Command) => Promise<Reply>} send Any new view is shown before this resolves.
 * @property {import("./notices.js").Notices} notices
 * @property {import("../app/shell.js").Host["memory"]} memory
 * @property {() => boolean} dark
 * @property {(view: View) => import("./layout.js").Extras[]} extras
 * @property {EventTarget} keyboard Where shortcuts are heard.
 * @property {() => void} [home]
 */

const SCROLLED_UP = 24;
const POINTER_RESTS_MS = 3000;

/** @param {HTMLElement} root @param {View} first @param {ScreenHost} host */
export function mountScreen(root, first, host) {
  const element = root.appendChild(root.ownerDocument.createElement("div"));
  Object.assign(element, { className: "pc-screen", tabIndex: -1 });
  const stop = new AbortController();
  const focus = keepFocus(root, element, host.keyboard !== root, stop.signal);
  let view = first;
  /** @type {Pick<import("./layout.js").Showing, "selected" | "npcs" | "news" | "older" | "moreLog" | "side">} */
  const showing = {
    selected: undefined,
    npcs: host.memory.recall("npcs") !== "ask",
    news: [],
    older: [],
    moreLog: false,
    side: host.memory.recall("side") === "shown",
  };
  /** The lines that the log had when it was scrolled up. @type {Set<string> | undefined} */
  let read;
  const drafts = createDrafts(draw);
  /** @type {ReturnType<typeof mountBoard> | undefined} */
  let board;
  let answering = false;
  /** Who is selected on the board. The next turn waits for the beats. @type {string | undefined} */
  let ringed;
  let primed = Boolean(host.memory.recall(`primer.${view.rules.name}`));
  const beats = createShow(first, {
    element,
    memory: host.memory,
    board: () => board,
    draw,
    display: () => view.seat === "table",
  });

  /** @param {unknown} id */
  const stillAsked = (id) => view.prompts.find((prompt) => lasting(prompt.id) === lasting(String(id)));

  /** A refusal stays while its question does, or else until the chase moves on. @param {string} text @param {Command} command */
  function refuse(text, { question, questions = [question] }) {
    const [asked, { revision }] = [/** @type {unknown[]} */ (questions).filter(stillAsked), view];
    const holds = () => (asked.length ? asked.every(stillAsked) : view.revision === revision);
    host.notices.sayWhile(() => !stop.signal.aborted && holds(), text);
  }

  /** @param {Command} command @param {boolean} [quiet] The caller shows a refusal itself. */
  async function send(command, quiet) {
    host.notices.clear();
    const reply = await host.send(command);
    if (reply.error && !quiet) refuse(reply.error, command);
    if (reply.warnings?.length && command.do === "edit") host.notices.say(reply.warnings.join(" "), "warn");
    return reply;
  }

  /** One answer at a time: a second would name a question that is gone. @param {Command} command */
  async function answer(command) {
    if (answering) return {};
    answering = true;
    drafts.send([command.questions ?? command.question].flat());
    try {
      return await send(command);
    } finally {
      answering = false;
    }
  }

  /** @type {import("./layout.js").ScreenEvents & import("./keys.js").Shortcuts} */
  const on = {
    async answer({ id }, value) {
      const refusal = await answer({ do: "answer", question: id, value });
      const prompt = stillAsked(id);
      if (prompt) Object.assign(drafts.of(prompt), { refusal }).changed();
    },
    async follow() {
      if (answering) return;
      const [prompt, ...others] = followed();
      const answers = drafts.answers(followed());
      // The button stays down until Python has answered.
      element.toggleAttribute("data-pressed", true);
      try {
        // Sent by itself, a form's refusal finds its field.
        if (prompt?.form && answers[prompt.id] && !others.length) await on.answer(prompt, answers[prompt.id]);
        else if (view.next) await answer({ do: "follow", questions: view.next.questions, npcs: showing.npcs, answers });
      } finally {
        element.removeAttribute("data-pressed");
      }
    },
    choose(index) {
      const prompt = offered().find(({ kind }) => kind === "choice");
      if (prompt?.choices[index]) on.answer(prompt, prompt.choices[index].id);
    },
    draft: drafts.of,
    async edit({ edit, target, form }) {
      if (!form) return void send({ do: "edit", edit, target });
      const { title, form: content } = await send({ do: "form", edit, target });
      if (content)
        openForm(root, { title, form: content }, (values) => send({ do: "edit", edit, target, values }, true));
    },
    async older() {
      const { events = [] } = await send({ do: "log", skip: showing.older.length + view.events.length });
      Object.assign(showing, { older: [...events, ...showing.older], moreLog: events.length >= view.events.length });
      draw();
    },
    select(token) {
      showing.selected = token;
      draw();
    },
    toggleNpcs() {
      showing.npcs = !showing.npcs;
      host.memory.remember("npcs", showing.npcs ? "play" : "ask");
      draw();
    },
    prefer(command) {
      focus.rest();
      send(command).then(draw);
    },
    primed() {
      host.memory.remember(`primer.${view.rules.name}`, "read");
      primed = true;
      draw();
      // On a narrow screen the GM's primer lies below the board.
      element.scrollTo({ top: 0 });
    },
    toggleSide() {
      showing.side = !showing.side;
      host.memory.remember("side", showing.side ? "shown" : "hidden");
      draw();
    },
    skip: beats.skip,
    scrolled({ target }) {
      const up = /** @type {Element} */ (target).scrollTop < -SCROLLED_UP;
      if (up === Boolean(read)) return;
      read = up ? new Set(beats.told(view.events).map(({ key }) => key)) : undefined;
      draw();
    },
    newest: () => element.querySelector(".pc-log")?.scrollTo({ top: 0 }),
    undo: () => view.controls.undo && send({ do: "undo" }),
    redo: () => view.controls.redo && send({ do: "redo" }),
    zoom: (factor) => board?.zoom(factor),
    recentre: () => board?.follow(),
    showAll: () => board?.showAll(),
    say: host.notices.say,
  };

  /** The questions that the main button answers. */
  const followed = () => view.prompts.filter(({ id }) => view.next?.questions.includes(id));

  /** Where one question moves any of several tokens, only the selected one's choices are listed. */
  function offered() {
    return view.prompts.map((prompt) => {
      const mover = prompt.choices.some(({ token }) => token === showing.selected) ? showing.selected : prompt.token;
      return { ...prompt, choices: prompt.choices.filter(({ token }) => !token || token === mover) };
    });
  }

  function draw() {
    const next = view.next && { ...view.next, npcs: view.next.npcs && showing.npcs };
    const asked = followed();
    const typed = Object.keys(drafts.answers(asked)).length;
    if (next && typed && (asked.length > 1 || !asked[0].form))
      next.label = typed < asked.length ? "Use what I typed, and do the rest" : "Use what I typed";
    const extras = { extras: host.extras(view), home: host.home, primed, following: board?.following() ?? true };
    const [held, events] = [beats.held(), beats.told(view.events)];
    const shown = { ...view, ...(held && heldBack(held, beats.clock())), events, next, prompts: offered() };
    if (held && view.outcome) shown.headline = "";
    const played = {
      playing: Boolean(held),
      ending: Boolean(held && view.outcome),
      told: stretch(host.memory) || view.seat === "table" ? beats.caption() : undefined,
      speed: speedPicker(host.memory, speedChosen),
      unread: events.filter(({ key }) => read && !read.has(key)).length,
    };
    element.toggleAttribute("data-playing", played.playing);
    focus.throughRedraw(() => render(layout(shown, { ...showing, ...extras, ...played }, on), element));
    board ??= mountBoard(/** @type {HTMLElement} */ (element.querySelector(".pc-board")), {
      select: on.select,
      open: (target) => view.seat === "gm" && on.edit({ edit: "change", target, label: "", form: true }),
      move: ({ question, value }) => answer({ do: "answer", question, value }),
      put: (target, at) => send({ do: "edit", edit: "place", target, values: { at } }),
      miss: ({ name }) => host.notices.say(`${name} cannot go there.`, "warn"),
      edit: ([edit, target]) => on.edit({ edit, target, label: "", form: true }),
      camera: draw,
      picture: (hash) => host.send({ do: "picture", hash }),
    });
    if (!held) ringed = showing.selected;
    board.update({
      layouts: beats.scene(),
      selected: ringed,
      dark: host.dark(),
      still: !stretch(host.memory),
      playing: played.playing,
    });
  }

  function speedChosen() {
    beats.skip();
    draw();
    focus.rest();
  }

  /** @param {View} now */
  function show(now) {
    const { tokens } = now.scene.wide;
    const kept = tokens.find(({ id }) => id === showing.selected);
    const turn = whoseTurn(now);
    showing.selected = (turn !== whoseTurn(view) || !kept ? turn : undefined) ?? (kept ?? tokens[0])?.id;
    const heard = new Set(view.events.map(({ key }) => key));
    if (now.revision !== view.revision) showing.news = now.events.filter(({ key }) => !heard.has(key));
    Object.assign(showing, { older: [], moreLog: now.older_events });
    drafts.keepFor(now.prompts);
    const how = succession(view, now);
    view = now;
    host.notices.review();
    element.toggleAttribute("data-display", view.seat === "table");
    element.toggleAttribute("data-player", view.seat !== "table" && view.seat !== "gm");
    focus.throughNewView(() => beats.present(now, how));
  }

  element.addEventListener("click", ({ target }) => {
    const term = /** @type {Element} */ (target).closest(".pc-term");
    if (term) host.notices.say(term.getAttribute("title") ?? "", "info");
  });
  // Before any control hears the key, so that it acts on the present.
  host.keyboard.addEventListener("keydown", (event) => skips(/** @type {KeyboardEvent} */ (event)) && beats.skip(), {
    capture: true,
    signal: stop.signal,
  });
  let resting = 0;
  element.addEventListener("pointermove", () => {
    if (view.seat !== "table") return;
    element.toggleAttribute("data-stirred", true);
    clearTimeout(resting);
    resting = window.setTimeout(() => element.removeAttribute("data-stirred"), POINTER_RESTS_MS);
  });
  host.keyboard.addEventListener("keydown", (event) => shortcut(/** @type {KeyboardEvent} */ (event), on), stop);
  show(first);

  return {
    show,
    draw,
    destroy() {
      stop.abort();
      host.notices.review();
      beats.destroy();
      board?.destroy();
      element.remove();
    },
  };
}

/** Someone who is typing an answer may still watch. @param {KeyboardEvent} event */
const skips = ({ key, target }) =>
  ["Enter", "Escape"].includes(key) ||
  (/^([ \d]|Arrow.*)$/.test(key) &&
    !(/** @type {Element} */ (target).matches("textarea, input:not(:placeholder-shown)")));

/** @param {View} view */
const whoseTurn = ({ prompts, scene }) =>
  prompts.find(({ token }) => token)?.token ?? scene.wide.tokens.find(({ active }) => active)?.id;
