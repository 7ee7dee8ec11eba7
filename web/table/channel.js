// The transport between windows of one browser. They share its storage too, so each is trusted to name its seat.

/** @param {string} table @param {string} seat @returns {import("./protocol.js").Transport} */
export function channelTransport(table, seat) {
  /** A window opens only everyone's channel and its own seat's. @param {string} [to] */
  const channel = (to) => new BroadcastChannel(JSON.stringify(["pychase", table, to]));
  /** @type {Map<string | undefined, BroadcastChannel>} */
  const open = new Map();

  return {
    private: true,
    send(text, to) {
      const outgoing = open.get(to) ?? channel(to);
      outgoing.postMessage({ seat, text });
      if (!open.has(to)) outgoing.close();
    },
    listen(hear) {
      for (const to of [undefined, seat]) {
        const incoming = channel(to);
        incoming.onmessage = ({ data }) => hear(data?.text, data?.seat);
        open.set(to, incoming);
      }
      return () => {
        for (const incoming of open.values()) incoming.close();
        open.clear();
      };
    },
  };
}

/** The site's page as one seat's window. @param {URL} page @param {{seat: string, chase: string, table?: string}} wanted */
export const seatAddress = (page, wanted) => new URL(`?${new URLSearchParams(wanted)}`, page);
