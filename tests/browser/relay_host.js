// The stand-in tabletop's own script. relay.py serves it.

const asked = new URLSearchParams(location.search);
const seat = asked.get("seat");
window.load = (name) => import(asked.get("pychase") + name);

if (seat) {
  const who = { seat, page: String(Math.random()) };
  const stream = new EventSource(`/listen?${new URLSearchParams(who)}`);
  await new Promise((resolve) => (stream.onopen = resolve));
  const transport = {
    ...JSON.parse(asked.get("transport")),
    send: (body, to) => fetch(`/send?${new URLSearchParams({ ...who, ...(to && { to }) })}`, { method: "POST", body }),
    listen(hear) {
      stream.onmessage = ({ data }) => {
        const { text, from, late } = JSON.parse(data);
        setTimeout(hear, late, text, from);
      };
      return () => stream.close();
    },
  };
  const mount = asked.has("frame")
    ? (await window.load("iframe.js")).mountFrame
    : (await window.load("embed.js")).mount;
  window.chase = mount(document.getElementById("one"), { seat, transport });
}
window.loaded = true;
