// The players' link. All of it is in the fragment, which no server is sent.

/**
 * @typedef {object} Servers The GM's own, in place of public ones.
 * @property {string[]} relays
 * @property {string[]} ice STUN and TURN.
 * @property {string} user
 * @property {string} password
 */

/**
 * @typedef {object} Invitation
 * @property {string} site
 * @property {string} secret
 * @property {string} [key] The fingerprint of the GM's key. With it, the link leads over the internet.
 * @property {Servers} servers
 */

/** @type {Servers} */
export const PUBLIC_SERVERS = { relays: [], ice: [], user: "", password: "" };

const CODE = /^[\w-]{22}$/;

/** @param {string} fragment */
export const isInvitation = (fragment) => /^#join(=|$)/.test(fragment);

/** @param {Invitation} invitation */
export function writeLink({ site, secret, key, servers }) {
  const parts = new URLSearchParams({ join: secret });
  if (key) {
    parts.set("key", key);
    for (const [name, values] of Object.entries(servers))
      for (const value of [values].flat()) if (value) parts.append(name, value);
  }
  return `${site}#${parts}`;
}

/** Nothing, if it is cut short or mistyped. @param {string} link @returns {Invitation | undefined} */
export function readLink(link) {
  const [site, fragment] = link.split("#");
  const parts = new URLSearchParams(fragment);
  const [secret, key] = [parts.get("join") ?? "", parts.get("key") ?? undefined];
  const [user, password] = [parts.get("user") ?? "", parts.get("password") ?? ""];
  const servers = { relays: parts.getAll("relays"), ice: parts.getAll("ice"), user, password };
  const whole = /^https?:\/\//.test(site) && CODE.test(secret) && CODE.test(key ?? secret) && !mistakeIn(servers);
  return whole ? { site, secret, key, servers } : undefined;
}

/** @param {Servers} servers */
export function mistakeIn({ relays, ice, user, password }) {
  const relay = relays.find((address) => !/^wss?:\/\/[^#]+$/.test(address) || !parses(address));
  if (relay !== undefined) return `"${relay}" is not a relay's address. One begins with wss://`;
  const server = ice.find((address) => !/^(stun|turn)s?:[\w.[\]:-]+(\?transport=(tcp|udp))?$/.test(address));
  if (server !== undefined) return `"${server}" is not a STUN or TURN address. One looks like turn:example.org:3478`;
  const turn = ice.some((address) => address.startsWith("turn"));
  return turn && !(user && password) ? "A TURN server needs its user name and password." : undefined;
}

/** Phones a few years old have no URL.canParse. @param {string} address */
function parses(address) {
  try {
    return Boolean(new URL(address));
  } catch {
    return false;
  }
}
