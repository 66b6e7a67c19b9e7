// Fingers, the mouse and the keyboard, as inputs for the host.

import { find } from "./dom.js";
import { Gesture, hideLens } from "./gesture.js";

/**
 * @typedef {import("./messages.js").Pixel} Pixel
 * @typedef {import("./messages.js").Input} Input
 */

const MOVE_MS = 25;
/** @type {Record<string, string>} */
const KEYS = { Escape: "Esc", " ": "Space", "=": "+", ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down" };
const FROM_A_FIELD = /^(Shift )?(Enter|Esc|Tab|Up|Down)$/;
const FOR_THE_BROWSER = /^(F[3-9]|F1\d|Alt .*|Ctrl (Shift .*|[-+0CNRTVWX]|Tab)|Shift|Control|Meta|Dead)$/;

const table = find("#table", HTMLElement);

export class Controls {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(input: Input) => unknown} send
   */
  constructor(canvas, send) {
    this.canvas = canvas;
    this.send = send;
    /** @type {import("./messages.js").Outline["zones"]} */
    this.zones = [];
    /** @type {Gesture | null} */
    this.gesture = null;
    /** @type {Input | null} Only the latest of a run of moves or scrolls is sent. */
    this.waiting = null;
    table.onpointerdown = (event) => this.down(event);
    table.onpointermove = (event) => this.move(event);
    table.onpointerup = table.onpointercancel = (event) => this.up(event);
    table.oncontextmenu = (event) => event.target instanceof HTMLInputElement;
    table.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    table.onclick = (event) => this.activate(event);
    addEventListener("keydown", (event) => this.key(event));
  }

  get density() {
    return this.canvas.width / table.clientWidth;
  }

  /** The host has dealt with every input, so its picture shows where a gesture ended. */
  settle() {
    if (!this.gesture) hideLens();
  }

  /**
   * @param {{clientX: number, clientY: number}} event
   * @returns {Pixel}
   */
  pixel({ clientX, clientY }) {
    const { left, top } = table.getBoundingClientRect();
    return [Math.round((clientX - left) * this.density), Math.round((clientY - top) * this.density)];
  }

  /** @param {PointerEvent} event */
  down(event) {
    const [at, isFinger] = [this.pixel(event), event.pointerType !== "mouse"];
    const [zone, isPinched, isPanned = false] = this.zones.find(([box]) => contains(box, at)) ?? [];
    if (!(event.target instanceof HTMLInputElement)) table.setPointerCapture(event.pointerId);
    if (isFinger && zone && isPinched && event.isPrimary) {
      this.gesture = new Gesture(this.canvas, zone, at, this.density, isPanned);
    }
    if (this.gesture) {
      this.gesture.fingers.set(event.pointerId, at);
      this.gesture.move(event.pointerId, at);
    } else if (event.isPrimary && event.button !== 1) {
      this.now({ type: "point", what: event.button ? "secondary" : "down", at, isFinger });
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    const at = this.pixel(event);
    if (this.gesture?.fingers.has(event.pointerId)) this.gesture.move(event.pointerId, at);
    else if (event.isPrimary) this.soon({ type: "point", what: "move", at, isFinger: event.pointerType !== "mouse" });
  }

  /** @param {PointerEvent} event */
  up(event) {
    const { gesture } = this;
    const isMeant = event.type === "pointerup";
    if (!gesture?.fingers.delete(event.pointerId)) {
      const at = isMeant ? this.pixel(event) : /** @type {Pixel} */ ([-1e5, -1e5]);
      const isFinger = event.pointerType !== "mouse";
      if (event.isPrimary && event.button < 1) this.now({ type: "point", what: "up", at, isFinger });
    } else if (!gesture.fingers.size) {
      this.gesture = null;
      if (!gesture.isTap) this.now({ type: "gesture", at: gesture.at, factor: gesture.factor, by: gesture.by() });
      else if (isMeant) this.tap(gesture.at);
    }
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    event.preventDefault();
    const before = this.waiting?.type === "scroll" ? this.waiting.notches : 0;
    const notches = before - event.deltaY / (event.deltaMode ? 3 : event.ctrlKey ? 20 : 100);
    this.soon({ type: "scroll", at: this.pixel(event), notches: Math.max(-20, Math.min(20, notches)) });
  }

  /**
   * A screen reader's click, with which no pointer comes.
   * @param {MouseEvent} event
   */
  activate({ detail, target }) {
    if (detail || !(target instanceof HTMLElement && target.matches("#elements > div"))) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    this.tap(this.pixel({ clientX: x + width / 2, clientY: y + height / 2 }));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const bare = KEYS[event.key] ?? (event.key.length > 1 ? event.key : event.key?.toUpperCase());
    const shift = event.shiftKey && /^[A-Z]/.test(bare) && !["Shift", "Enter"].includes(bare);
    const held = [(event.ctrlKey || event.metaKey) && "Ctrl", event.altKey && "Alt", shift && "Shift"];
    const name = [...held, bare].filter(Boolean).join(" ");
    const isOurs = event.target instanceof HTMLInputElement ? FROM_A_FIELD.test(name) : !FOR_THE_BROWSER.test(name);
    const isStuck = event.repeat && !/(Left|Right|Up|Down|Tab)$/.test(name);
    if (table.hidden || document.querySelector("dialog[open]") || event.isComposing) return;
    if (!isOurs || !/^(\w{1,9}|[-+])$/.test(bare)) return;
    event.preventDefault();
    if (!isStuck) this.now({ type: "keystroke", name });
  }

  /** @param {Pixel} at */
  tap(at) {
    this.now({ type: "point", what: "down", at, isFinger: true });
    this.now({ type: "point", what: "up", at, isFinger: true });
  }

  /** @param {Input} input */
  soon(input) {
    if (!this.waiting) setTimeout(() => this.now(null), MOVE_MS);
    this.waiting = input;
  }

  /** @param {Input | null} input */
  now(input) {
    for (const one of [this.waiting, input]) if (one) this.send(one);
    this.waiting = null;
  }
}

/**
 * @param {import("./messages.js").Box} box
 * @param {Pixel} pixel
 */
function contains([left, top, width, height], [x, y]) {
  return x >= left && y >= top && x < left + width && y < top + height;
}
