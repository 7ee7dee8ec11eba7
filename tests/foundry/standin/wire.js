// The connection to the stand-in's server. Requests keep their order, as on a socket.

const tab = String(Math.random());
const waiting = new Map();
const outbox = [];
let [lastId, posting] = [0, false];

export async function tell(request) {
  outbox.push(JSON.parse(JSON.stringify(request)));
  if (posting) return;
  posting = true;
  while (outbox.length)
    await fetch("socket", { method: "POST", body: JSON.stringify({ tab, requests: outbox.splice(0) }) }).catch(
      () => {},
    );
  posting = false;
}

export const ask = (request) =>
  new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    tell({ ...request, id: lastId });
  });

/** A write settles with what `hear` makes of its announcement. */
export function connect(hear) {
  const events = new EventSource(`events?tab=${tab}`);
  events.onerror = () => events.close();
  events.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.is === "refused") return waiting.get(message.id).reject(new Error(message.cause));
    const result = hear(message);
    if (message.tab === tab) waiting.get(message.id).resolve(result);
  };
}
