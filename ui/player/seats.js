// What the phone remembers. Local storage holds every seat taken in this browser. The history entry holds this tab's
// own, so each tab can be a different player, and a reload keeps the seat even where storage is refused.

/** @import { Seat } from "./types" */

const NAME_KEY = "handsup.name";
const SEAT_PREFIX = "handsup.seat.";
// A paused game waits a week for its players.
const KEEP_MS = 8 * 24 * 60 * 60 * 1000;

export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const THIS_PAGE = newToken();

/** @type {Map<string, Seat>} Seats that storage would not take. */
const unstored = new Map();

/** @type {<T>(action: () => T) => T | undefined} */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @type {(token: string) => Seat | undefined} */
const load = (token) => unstored.get(token) ?? attempt(() => JSON.parse(localStorage[SEAT_PREFIX + token]));

function allSeats() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(SEAT_PREFIX)).map((key) => key.slice(SEAT_PREFIX.length));
  return [...new Set([...stored, ...unstored.keys()])].flatMap((token) => load(token) ?? []);
}

/** @param {string} pin */
export const seatsIn = (pin) =>
  allSeats().filter((seat) => seat.pin === pin).sort((a, b) => Number(b.heldAt) - Number(a.heldAt));

/** @param {Seat} seat */
export function saveSeat(seat) {
  Object.assign(seat, { holder: THIS_PAGE, heldAt: Date.now() });
  if (attempt(() => (localStorage[SEAT_PREFIX + seat.token] = JSON.stringify(seat)))) unstored.delete(seat.token);
  else unstored.set(seat.token, seat);
  setTab(seat.pin, seat);
}

/** @param {Seat} seat */
export function forgetSeat({ token }) {
  unstored.delete(token);
  attempt(() => localStorage.removeItem(SEAT_PREFIX + token));
}

export function forgetOldSeats() {
  allSeats().filter((seat) => Date.now() - Number(seat.heldAt) > KEEP_MS).forEach(forgetSeat);
}

/** @param {Seat} seat As another tab may have left it. */
export const latest = (seat) => load(seat.token) ?? seat;

/** @param {Seat} seat */
export const heldByAnotherTab = (seat) => latest(seat).holder !== THIS_PAGE;

/** @type {(pin: string, seat?: Seat) => void} Sets where a reload leads. */
export const setTab = (pin, seat) => attempt(() => history.replaceState(seat, "", `./${pin}`));

export const tabPin = () => location.pathname.match(/\/(\d{6})$/)?.[1];

export const tabSeat = () => (history.state?.token ? latest(history.state) : undefined);

/** @returns {string} */
export const lastName = () => attempt(() => localStorage[NAME_KEY]) ?? "";

/** @param {string} name */
export const saveLastName = (name) => attempt(() => (localStorage[NAME_KEY] = name));
