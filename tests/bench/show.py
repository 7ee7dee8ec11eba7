"""What playing the beats costs at 1920 by 1080: frames, a click's first response, a hidden tab, and memory.

Arguments pick parts (frames, hidden, memory) and rule sets.
"""

import statistics
import sys

from pychase import examples
from pychase.rules import RULE_SETS
from tests.bench._figures import percentile, report
from tests.bench._pages import chromium, served
from tests.browser.app import App
from tests.browser.warm import SITE

TV, SMALL = {"width": 1920, "height": 1080}, {"width": 500, "height": 400}
CLICKS, WARM_ACTIONS, ACTIONS, RUN = 6, 100, 500, 5

FRAMES = """
window.frames_ = [];
window.film = (wanted) => {
  let last;
  const frame = (now) => {
    if (last) frames_.push(now - last);
    last = wanted() && now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
};
"""
PLAYING = "document.querySelector('[data-playing]')"
PRESS = "document.querySelector('[data-pychase-next]').click()"
REVISION = "document.querySelector('[data-pychase-revision]').dataset.pychaseRevision"
# From the click to the end of two frames: the first that shows it was taken, by the button's look or else by the new
# view; and the first after that view has come, through Python and autosave.
CLICK = """async () => {
  const [root, button] = ["state", "next"].map((name) => document.querySelector(`[data-pychase-${name}]`));
  const look = () => getComputedStyle(button).backgroundColor;
  const [before, start] = [look(), performance.now()];
  const painted = (wanted) => new Promise((done) => requestAnimationFrame(() => {
    const shows = wanted();
    setTimeout(() => done(shows ? performance.now() - start : Infinity));
  }));
  const viewed = new Promise((done) => {
    const seen = new MutationObserver(() => (seen.disconnect(), done(painted(() => true))));
    seen.observe(root, { attributeFilter: ["data-pychase-revision"] });
  });
  button.click();
  const [pressed, view] = await Promise.all([painted(() => look() !== before), viewed]);
  return [Math.min(pressed, view), view];
}"""
COUNT_DRAWING = """
window.drawn = 0;
for (const name of ["clearRect", "drawImage", "fill", "fillRect", "fillText", "stroke"]) {
  const draw = CanvasRenderingContext2D.prototype[name];
  CanvasRenderingContext2D.prototype[name] = function (...given) {
    drawn++;
    return draw.apply(this, given);
  };
}
"""
# A headless browser hides no tab. As in one that does, the page is told, and is given no more frames.
HIDE = """
const frame = requestAnimationFrame;
window.requestAnimationFrame = (work) => frame((now) => document.hidden || work(now));
window.hide = () => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


def opened(browser, address, example, viewport):
    context = browser.new_context(viewport=viewport, service_workers="block")
    context.add_init_script(FRAMES)
    return App(context.new_page(), address).visit(example, seed=5)


def display_of(gm, before=""):
    """The GM's window is small and instant meanwhile, so that the machine is the display's."""
    gm.page.set_viewport_size(SMALL)
    gm.page.emulate_media(reduced_motion="reduce")
    page = gm.page.context.new_page()
    page.add_init_script(before)
    page.set_viewport_size(TV)
    page.goto(f"{gm.address}?seat=table")
    page.wait_for_selector(".pc-twin", state="attached")
    page.wait_for_timeout(500)
    return page


def idle_frame(browser):
    with browser.new_context(viewport=TV) as context:
        page = context.new_page()
        page.evaluate(f"() => {{ {FRAMES} film(() => true) }}")
        page.wait_for_timeout(1000)
        return statistics.median(page.evaluate("frames_"))


def watch(gm, page):
    """Plays some clicks to their last beat. Returns the frames' lengths, and each click's two times."""
    page.evaluate(f"film(() => {PLAYING})")
    responses = []
    while len(responses) < CLICKS and not gm.outcome:
        responses.append(gm.page.evaluate(CLICK))
        page.wait_for_selector(f"[data-pychase-revision='{gm.root.get_attribute('data-pychase-revision')}']")
        page.wait_for_function(f"!{PLAYING}", polling=200)
    return page.evaluate("frames_"), responses


def frames(browser, address):
    idle = idle_frame(browser)
    report("An idle page's frame", idle, "ms")
    for rules in [name for name in RULE_SETS if name in sys.argv] or RULE_SETS:
        example = next(name for name in examples() if name.startswith(f"{rules}/"))
        for screen in ("the GM's screen", "the display"):
            gm = opened(browser, address, example, TV)
            lengths, responses = watch(gm, display_of(gm) if screen == "the display" else gm.page)
            # Frames come in whole ticks of the clock, give or take its rounding.
            ratio = round(percentile(lengths, 0.95) / idle, 1)
            report(f"{rules}, {screen}: 95th percentile frame, over idle", ratio, "times", most=2)
            if screen != "the display":
                first, view = map(statistics.median, zip(*responses, strict=True))
                report(f"{rules}: a click's first response, median", first, "ms", most=50)
                report(f"{rules}: from a click to its new view, median", view, "ms")
            gm.page.context.close()


def hidden(browser, address):
    gm = opened(browser, address, "zones/gull", TV)
    page = display_of(gm, COUNT_DRAWING + HIDE)
    gm.page.evaluate(PRESS)
    page.wait_for_function(PLAYING, polling=50)
    report("Drawing calls in sight, as a check of the count", page.evaluate("drawn"))
    before = int(page.evaluate(f"hide(), drawn = 0, {REVISION}"))
    for click in range(CLICKS):
        gm.page.evaluate(PRESS)
        page.wait_for_function(f"{REVISION} > {before + click} && !{PLAYING}", polling=100)
    report(f"Drawing calls in a stand-in for a hidden tab, over {CLICKS} actions", page.evaluate("drawn"), most=0)
    gm.page.context.close()


def memory(browser, address):
    """The display begins every action's beats. The GM undoes each run of them, so the board ends as it began."""
    gm = opened(browser, address, "zones/gull", TV)
    page = display_of(gm)
    session = page.context.new_cdp_session(page)

    def held_after(actions):
        for _ in range(actions // RUN):
            for _ in range(RUN):
                gm.page.evaluate(PRESS)
                gm.settled()
            for _ in range(RUN):
                gm.page.keyboard.press("Control+z")
                gm.settled()
        page.wait_for_timeout(3000)
        session.send("HeapProfiler.collectGarbage")
        return session.send("Runtime.getHeapUsage")["usedSize"], session.send("Memory.getDOMCounters")["nodes"]

    early, late = held_after(WARM_ACTIONS), held_after(ACTIONS)
    report(f"The display's heap after {WARM_ACTIONS} actions", early[0] / 1e6, "MB")
    report(f"Its heap after {ACTIONS} more, over that", late[0] / early[0], "times", most=1.1)
    report("Its DOM nodes, likewise", late[1] / early[1], "times", most=1.1)
    gm.page.context.close()


if __name__ == "__main__":
    with served(SITE) as address, chromium() as browser:
        for part in (frames, hidden, memory):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(browser, address)
