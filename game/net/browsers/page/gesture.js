// A drag or a pinch, which moves part of the picture at once. The sharp picture follows.

import { find, place } from "./dom.js";

/** @typedef {import("./messages.js").Pixel} Pixel */

const SLOP = 10;
const lens = find("#lens", HTMLElement);
const copy = find("#lens canvas", HTMLCanvasElement);

export class Gesture {
  /**
   * @param {HTMLCanvasElement} picture
   * @param {import("./messages.js").Box} zone
   * @param {Pixel} at where the first finger came down
   * @param {number} density
   * @param {boolean} isPanned whether one finger moves the picture, and not a thing on it
   */
  constructor(picture, zone, at, density, isPanned) {
    this.isPanned = isPanned;
    this.hasLens = false;
    this.picture = picture;
    this.zone = zone;
    this.at = at;
    this.density = density;
    /** Where that spot of the picture is now, and how much larger. */
    this.now = at;
    this.factor = 1;
    this.isTap = true;
    /** @type {Map<number, Pixel>} */
    this.fingers = new Map();
  }

  /**
   * @param {number} finger
   * @param {Pixel} to
   */
  move(finger, to) {
    const [middle, spread] = this.grip();
    this.fingers.set(finger, to);
    const [newMiddle, newSpread] = this.grip();
    const wanted = spread && newSpread ? (this.factor * newSpread) / spread : this.factor;
    const growth = Math.min(8, Math.max(1 / 8, wanted)) / this.factor;
    this.factor *= growth;
    this.now = /** @type {Pixel} */ (this.now.map((n, axis) => newMiddle[axis] + (n - middle[axis]) * growth));
    if (this.fingers.size > 1 || Math.hypot(...this.by()) > SLOP * this.density) this.isTap = false;
    if (!this.isTap && !this.hasLens && (this.isPanned || this.fingers.size > 1)) this.showLens();
    const [x, y] = this.now.map((n, axis) => n - this.zone[axis] - (this.at[axis] - this.zone[axis]) * this.factor);
    if (this.hasLens) {
      copy.style.transform = `translate(${x / this.density}px, ${y / this.density}px) scale(${this.factor})`;
    }
  }

  /** @returns {Pixel} */
  by() {
    return [this.now[0] - this.at[0], this.now[1] - this.at[1]];
  }

  /** @returns {[number[], number]} the middle of the first two fingers, and how far apart they are */
  grip() {
    const [one, other = one] = this.fingers.values();
    return [one.map((n, axis) => (n + other[axis]) / 2), Math.hypot(one[0] - other[0], one[1] - other[1])];
  }

  showLens() {
    const [x, y, width, height] = this.zone;
    Object.assign(copy, { width, height });
    copy.getContext("2d")?.drawImage(this.picture, -x, -y);
    place(lens, this.zone, this.density);
    lens.hidden = false;
    this.hasLens = true;
  }
}

export function hideLens() {
  lens.hidden = true;
}
