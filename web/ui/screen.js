// The screen of one chase for one seat: views come in, commands go out.

import { render } from "lit-html";
import { mountBoard } from "../board/board.js";
import { openForm } from "./form-dialog.js";
import { shortcut } from "./keys.js";
import { layout } from "./layout.js";

/** @typedef {import("../table/view.js").View} View */
/** @typedef {import("../table/view.js").Command} Command */
/** @typedef {import("../table/view.js").Reply} Reply */

/**
 * @typedef {object} ScreenHost
 * @property {(command: Command) => Promise<Reply>} send Any new view is shown before this resolves.
 * @property {import("./notices.js").Notices} notices
 * @property {() => boolean} dark
 * @property {(view: View) => import("./layout.js").Extras[]} extras
 * @property {EventTarget} keyboard Where shortcuts are heard.
 * @property {() => void} [home]
 */

const DOUBLE_CLICK_MS = 350;

/** @param {HTMLElement} root @param {View} first @param {ScreenHost} host */
export function mountScreen(root, first, host) {
  const element = root.appendChild(root.ownerDocument.createElement("div"));
  element.className = "pc-screen";
  const stop = new AbortController();
  let view = first;
  /** @type {Omit<import("./layout.js").Showing, "extras" | "following" | "home">} */
  const showing = { selected: undefined, npcs: true, news: [], older: [], moreLog: false };
  /** @type {Map<string, import("./forms.js").Draft>} */
  const drafts = new Map();
  /** @type {ReturnType<typeof mountBoard> | undefined} */
  let board;
  let answering = false;
  let lastClick = -Infinity;

  /** @param {Command} command @param {boolean} [quiet] The caller shows a refusal itself. */
  async function send(command, quiet) {
    host.notices.clear();
    const reply = await host.send(command);
    if (reply.error && !quiet) host.notices.say(reply.error);
    if (reply.warnings?.length && command.do === "edit") host.notices.say(reply.warnings.join(" "), "warn");
    return reply;
  }

  /** One answer at a time: a second would name a question that is gone. @param {Command} command */
  async function answer(command) {
    if (answering) return {};
    answering = true;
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
      const draft = drafts.get(id);
      if (draft) Object.assign(draft, { refusal }).changed();
    },
    follow() {
      const [prompt] = view.prompts;
      const draft = view.prompts.length === 1 && drafts.get(prompt.id);
      const edited = draft && JSON.stringify(draft.values) !== JSON.stringify(prompt.suggested);
      if (edited) on.answer(prompt, draft.values);
      else if (view.next) answer({ do: "follow", questions: view.next.questions, npcs: showing.npcs });
    },
    choose(index) {
      const prompt = offered().find(({ kind }) => kind === "choice");
      if (prompt?.choices[index]) on.answer(prompt, prompt.choices[index].id);
    },
    draft({ id, suggested }) {
      const draft = drafts.get(id) ?? { values: structuredClone(suggested), changed: draw };
      drafts.set(id, draft);
      return draft;
    },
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
      draw();
    },
    realDice: (wanted) => send({ do: "real_dice", on: wanted }).then(draw),
    undo: () => view.controls.undo && send({ do: "undo" }),
    redo: () => view.controls.redo && send({ do: "redo" }),
    zoom: (factor) => board?.zoom(factor),
    recentre: () => board?.follow(),
    showAll: () => board?.showAll(),
    say: host.notices.say,
  };

  /** Where one question moves any of several tokens, only the selected one's choices are listed. */
  function offered() {
    return view.prompts.map((prompt) => {
      const mover = prompt.choices.some(({ token }) => token === showing.selected) ? showing.selected : prompt.token;
      return { ...prompt, choices: prompt.choices.filter(({ token }) => !token || token === mover) };
    });
  }

  function draw() {
    const next = view.next && { ...view.next, npcs: view.next.npcs && showing.npcs };
    const extras = { extras: host.extras(view), home: host.home, following: board?.following() ?? true };
    render(layout({ ...view, next, prompts: offered() }, { ...showing, ...extras }, on), element);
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
    board.update({ layouts: view.scene, selected: showing.selected, dark: host.dark() });
  }

  /** @param {View} now */
  function show(now) {
    const focus = element.ownerDocument.activeElement;
    const ours = element.contains(focus) || (focus === element.ownerDocument.body && host.keyboard !== root);
    const busyElsewhere =
      focus?.closest(".pc-twin, .pc-side, .pc-zoom, .pc-menu[open]") || focus?.matches(".pc-bar :focus-visible");
    const { tokens } = now.scene.wide;
    const kept = tokens.find(({ id }) => id === showing.selected);
    const turn = whoseTurn(now);
    showing.selected = (turn !== whoseTurn(view) || !kept ? turn : undefined) ?? (kept ?? tokens[0])?.id;
    const heard = new Set(view.events.map(({ key }) => key));
    if (now.revision !== view.revision) showing.news = now.events.filter(({ key }) => !heard.has(key));
    Object.assign(showing, { older: [], moreLog: now.older_events });
    for (const id of drafts.keys()) if (!now.prompts.some((prompt) => prompt.id === id)) drafts.delete(id);
    view = now;
    element.toggleAttribute("data-display", view.seat === "table");
    draw();
    const stillTyping = focus?.isConnected && focus.matches("input[type=text], select, textarea");
    if (!ours || busyElsewhere || stillTyping) return;
    const next = element.querySelector("[data-pychase-typed]") ?? element.querySelector(".pc-next");
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  // The reply comes faster than a double click's second half, which would answer the next question too.
  element.addEventListener(
    "click",
    (event) => {
      if (!(/** @type {HTMLElement} */ (event.target).closest(".pc-dock button"))) return;
      if (event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS) event.stopPropagation();
      else lastClick = event.timeStamp;
    },
    { capture: true },
  );
  host.keyboard.addEventListener("keydown", (event) => shortcut(/** @type {KeyboardEvent} */ (event), on), stop);
  show(first);

  return {
    show,
    draw,
    destroy() {
      stop.abort();
      board?.destroy();
      element.remove();
    },
  };
}

/** @param {View} view */
const whoseTurn = ({ prompts, scene }) =>
  prompts.find(({ token }) => token)?.token ?? scene.wide.tokens.find(({ active }) => active)?.id;
