// What the host sends. ui/phone/messages.py describes each field.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[left: number, top: number, width: number, height: number]} Rect */
/** @typedef {[at: Point, radius: number]} Spot */
/** @typedef {[key: string, picture: string | null, at: Point, width: number, text: string, name: string, lit: boolean]} Sprite */
/** @typedef {{ at: Point, picture: string | null, text: string }} Mark */
/** @typedef {{ path: Point[], marks: Mark[] }} Preview */
/** @typedef {{ bounds: Rect, sprites: Sprite[] }} Terrain */
/** @typedef {{ title: string, controls: Control[], look?: string }} Group */
/** @typedef {{ text: string, who?: string, icon?: string, mine?: boolean, spoken?: boolean, delay?: number }} Heading */
/** @typedef {{ name: string, picture: string, score?: string, about?: string, badges?: Control[], asked?: boolean }} SeatRow */

/** @typedef {{ pictures: string[], parts: Control[], total: number }} Side */
/** @typedef {{ title: string, ours: Side, theirs: Side, wedges: [label: string, wins: boolean][], spun: number | null, verdict: string, stakes: string[] }} Contest */

/**
 * @typedef {object} Control
 * @property {string} [id]
 * @property {string} [name]
 * @property {string} [picture]
 * @property {string} [title]
 * @property {string} [text]
 * @property {string} [verdict]
 * @property {string} [explanation]
 * @property {boolean} [primary]
 * @property {boolean} [lit]
 * @property {boolean} [on]
 * @property {Spot[]} [spots]
 * @property {Preview} [preview]
 */

/**
 * @typedef {object} PhoneScreen
 * @property {"name" | "room" | "table" | "closed"} kind
 * @property {Heading} heading
 * @property {string} game
 * @property {string} question
 * @property {string} banner
 * @property {{ number: number, text: string, sound: string | null, picture: string | null } | null} notice
 * @property {Control[]} choices
 * @property {Control[]} tools
 * @property {Group[]} groups
 * @property {Group[]} menu
 * @property {SeatRow[]} players
 * @property {Terrain | null} ground
 * @property {Spot[] | null} coloured
 * @property {Sprite[]} pieces
 * @property {Mark[]} marks
 * @property {Point | null} focus
 * @property {Control[]} feed
 * @property {[name: string, text: string][]} chat
 * @property {Contest | null} contest
 * @property {boolean} finished
 * @property {string} rulebook
 * @property {Record<string, string>} words
 */

export {};
