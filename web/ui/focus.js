// Where the focus waits, so that Space always presses the main button and typing goes to the open question.

// Real dice, or words that are this seat's own to write.
const WRITE_HERE = "[data-pychase-typed]:not([data-spare]), .pc-prompt:not(:has(.pc-chip)) [data-kind=text] input";

/**
 * @param {HTMLElement} root @param {HTMLElement} screen
 * @param {boolean} wholePage The screen hears keys that are pressed with nothing focused. @param {AbortSignal} signal
 */
export function keepFocus(root, screen, wholePage, signal) {
  /** @param {Element | null} target */
  const give = (target) => /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });

  /** Space must not press a tool again, so the focus waits on the main button. */
  const rest = () => give(screen.querySelector(".pc-next") ?? screen);

  /** It runs before the tool does, so that a dialog gives the focus back there too. @param {MouseEvent} event */
  function leaveTool(event) {
    if (event.defaultPrevented) return;
    const tool = /** @type {Element} */ (event.target).closest("button, [type=checkbox], .pc-menu[open] summary");
    const repeatedByKey = !event.detail && tool?.matches("[data-repeats]");
    if (!tool || repeatedByKey || tool.closest("dialog, .pc-prompt, .pc-twin")) return;
    // The menu shuts as it loses the focus, and its own click would open it again.
    if (tool.matches("summary")) event.preventDefault();
    rest();
  }

  root.addEventListener("click", leaveTool, { capture: true, signal });
  screen.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" && /** @type {Element} */ (target).closest(".pc-menu")) rest();
  });

  return {
    rest,

    /** The ending brings a main button of its own. @param {() => void} draw */
    throughRedraw(draw) {
      const held = screen.ownerDocument.activeElement?.matches(".pc-next") && screen.matches(":focus-within");
      draw();
      if (held && !screen.matches(":focus-within")) rest();
    },

    /** It moves to the new question, unless someone is using it. @param {() => void} show */
    throughNewView(show) {
      const { activeElement: focus, body } = screen.ownerDocument;
      const ours = screen.contains(focus) || (focus === body && wholePage);
      const busyElsewhere =
        focus?.closest(".pc-twin, .pc-side, .pc-zoom, .pc-menu[open]") || focus?.matches(".pc-bar :focus-visible");
      show();
      const stillTyping = focus?.isConnected && focus.matches("input[type=text], select, textarea, .pc-form *");
      if (ours && !busyElsewhere && !stillTyping)
        give(screen.querySelector(WRITE_HERE) ?? screen.querySelector(".pc-next"));
    },
  };
}
