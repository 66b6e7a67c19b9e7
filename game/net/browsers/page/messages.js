// The shapes of `messages.py`, and the reading of a packet. What has its default is left out.

/**
 * @typedef {[number, number, number, number]} Box
 * @typedef {[number, number]} Pixel
 * @typedef {{name: string, face: string, watch: boolean}} Newcomer
 * @typedef {{type: "viewport", width: number, height: number, density: number,
 *   isTouched: boolean, isHidden: boolean}} Viewport
 * @typedef {{type: "point", what: "move" | "down" | "up" | "secondary", at: Pixel, isFinger: boolean}
 *   | {type: "scroll", at: Pixel, notches: number}
 *   | {type: "gesture", at: Pixel, factor: number, by: Pixel}
 *   | {type: "keystroke", name: string}
 *   | {type: "text", key: string, text: string}
 *   | {type: "upload", files: Record<string, string>}} Input
 *
 * @typedef {{key: string, role: string, label: string, box: Box, isOn?: boolean,
 *   isGreyed?: boolean, text?: string, most?: number, colours?: string[]}} Element
 * @typedef {{status: string, notices: string, elements: Element[], zones: [Box, boolean, boolean][]}} Outline
 * @typedef {{type: "picture", strokes: number[][], handled: number, meaning: number,
 *   sprites?: number[][], dropped?: number[], isFirst?: boolean, size?: Pixel, outline?: Outline}} Picture
 * @typedef {{type: "door", game: string, state: "open" | "full" | "over", faces: string[],
 *   taken: string[]}} Door
 * @typedef {{type: "closed", why: "code" | "refused" | "ended" | "finished" | "left" | "elsewhere" | "broken",
 *   text?: string}} Closed
 * @typedef {{type: "sound", name: string, volume: number, loops?: boolean}} Sound
 * @typedef {Picture | Door | Closed | Sound
 *   | {type: "welcome", token: string}
 *   | {type: "ping"}
 *   | {type: "call"}
 *   | {type: "keep", preferences: string}
 *   | {type: "askforfile", title: string, suffixes: string[]}
 *   | {type: "download", name: string}} FromHost
 */

/**
 * @param {ArrayBuffer} packet
 * @returns {[FromHost, Blob]} the message, and the files that follow it
 */
export function unpack(packet) {
  const end = 4 + new DataView(packet).getUint32(0);
  const message = JSON.parse(new TextDecoder().decode(packet.slice(4, end)));
  return [message, new Blob([packet.slice(end)])];
}
