// Foundry's windows and notifications.

import { fault, only, strict } from "./strict.js";

export const instances = new Map();

export const add = (parent, tag, properties) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));

/** As Foundry does with chat and notifications, so that unescaped text shows up as elements. */
export const addMarkup = (parent, markup) =>
  add(parent, "div").append(...new DOMParser().parseFromString(markup, "text/html").body.childNodes);

export class ApplicationV2 {
  #frame;

  constructor() {
    const options = only("a window's options", this.constructor.DEFAULT_OPTIONS, "id", "classes", "window", "position");
    only("a window's frame", options.window, "title", "icon", "resizable");
    this.options = { id: `app-${Math.random()}`, classes: [], ...options };
    // The private field is on the object itself, so only the module's own use of `this` is watched.
    this.watched = strict("ApplicationV2", this);
    this.bringToFront = this.bringToFront.bind(this);
  }

  async render(how) {
    const { id, classes, position, window } = this.options;
    if (!this.#frame && how !== true && !how?.force) return this;
    const result = await this._renderHTML.call(this.watched, {}, {});
    const first = !this.#frame;
    if (first) {
      this.#frame = Object.assign(document.createElement("section"), { id, ariaLabel: window.title });
      this.#frame.classList.add("application", ...classes);
      for (const [name, pixels] of Object.entries(position)) this.#frame.style[name] = `${pixels}px`;
      const header = add(this.#frame, "header");
      add(header, "button", { textContent: "Close window", onclick: () => this.close() });
      add(header, "button", { textContent: "Minimise", onclick: () => this.minimize() });
      if (parseInt(game.version) >= 14 && this._canDetach()) add(header, "button", { textContent: "Detach" });
      add(this.#frame, "div", { className: "window-content" });
    }
    // The frame joins the page only after its first content.
    this._replaceHTML.call(this.watched, result, this.#frame.lastChild, {});
    if (first) document.body.append(this.#frame);
    instances.set(id, this);
    return this;
  }

  get element() {
    return this.#frame;
  }

  bringToFront() {
    document.body.append(this.#frame);
  }

  /** By a greatest size, which any least size beats. */
  async minimize() {
    this.#frame.classList.add("minimized");
    Object.assign(this.#frame.style, { maxWidth: "200px", maxHeight: "36px", overflow: "hidden" });
  }

  async maximize() {
    this.#frame.classList.remove("minimized");
    Object.assign(this.#frame.style, { maxWidth: "", maxHeight: "", overflow: "" });
  }

  async close() {
    this.#frame.remove();
    this.#frame = undefined;
    instances.delete(this.options.id);
    this._onClose.call(this.watched, {});
  }

  _renderHTML() {
    fault("a window with no _renderHTML");
  }
  _onClose() {}
  _canDetach() {
    return true;
  }
}

export const DialogV2 = strict("DialogV2", {
  confirm: (options) =>
    new Promise((resolve) => {
      const dialog = add(document.body, "dialog");
      addMarkup(dialog, only("a confirmation", options, "window", "content").content);
      for (const [textContent, answer] of Object.entries({ Yes: true, No: false, Dismiss: null }))
        add(dialog, "button", { textContent, onclick: () => (dialog.remove(), resolve(answer)) });
      dialog.showModal();
    }),
});
