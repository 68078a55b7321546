// What the host sends. ui/phone/messages.py describes each field.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[left: number, top: number, width: number, height: number]} Rect */
/** @typedef {[at: Point, radius: number, onBoard: boolean]} Spot */
/** @typedef {[x: number, y: number, depth: number, scale: number, turn: number, opacity: number, breadth: number, along: number]} Pose */
/** @typedef {[parent: string, pose: Pose, shapes: Shape[]]} Sprite */
/** @typedef {[key: string, poses: Pose[], looks: Shape[][], route: string[] | null]} Track */
/** @typedef {{ title?: string, controls: Control[], look: string }} Group */
/** @typedef {{ text: string, who?: string, icon?: string, mine?: boolean, spoken?: boolean, aloud?: string, lantern?: number[] }} Heading */
/** @typedef {{ parts: [title: string, points: number[]][], winners: number[], trophy: string, reason: string, speed: number, tableau: string | null }} Finale */

/**
 * Each type has some of these.
 * @typedef {object} Shape
 * @property {"Art" | "Plate" | "Path" | "Text" | "Faded" | "Patch"} type
 * @property {Rect} box
 * @property {string} name
 * @property {string} [fill]
 * @property {string} [edge]
 * @property {number} [radius]
 * @property {number} [width]
 * @property {boolean} [dotted]
 * @property {Point[][]} loops
 * @property {string} text
 * @property {number} size
 * @property {string} [colour]
 * @property {string} [align]
 * @property {string} [face]
 * @property {Shape[]} pictures
 * @property {Rect[]} [coloured]
 * @property {Shape} shadow
 */

/**
 * @typedef {object} Control
 * @property {string} [id]
 * @property {string} [name]
 * @property {string} [picture]
 * @property {string[]} [rebus]
 * @property {string} [title]
 * @property {string} [text]
 * @property {string} [verdict]
 * @property {string} [number]
 * @property {string} [explanation]
 * @property {string} [key]
 * @property {boolean} [primary]
 * @property {boolean} [final]
 * @property {boolean} [quiet]
 * @property {boolean} [back]
 * @property {boolean} [on_board]
 * @property {boolean} [lit]
 * @property {boolean} [hinted]
 * @property {boolean} [on]
 * @property {number} [delay]
 * @property {Spot[]} [spots]
 */

/**
 * @typedef {object} SeatRow
 * @property {string} name
 * @property {string} picture
 * @property {string} [key]
 * @property {boolean} [you]
 * @property {string} [score]
 * @property {string} [about]
 * @property {string[]} [trophies]
 * @property {Control} [status]
 * @property {Control[]} [badges]
 * @property {boolean} [asked]
 */

/**
 * @typedef {object} PhoneScreen
 * @property {"connecting" | "name" | "room" | "table" | "end" | "page" | "closed"} kind
 * @property {boolean} fresh The first of a socket.
 * @property {Heading} heading
 * @property {string} game
 * @property {string} question
 * @property {string[]} trail
 * @property {string} banner
 * @property {{ number: number, text: string, picture: string | null } | null} notice
 * @property {{ number: number, sounds: string[], speech: string[] } | null} cue
 * @property {string} latest
 * @property {string[]} news
 * @property {Control[]} choices
 * @property {Control[]} tools
 * @property {Group[]} groups
 * @property {Group[]} menu
 * @property {SeatRow[]} players
 * @property {{ bounds: Rect, background: string, focus: Point[], signs: string[] } | null} table
 * @property {Record<string, Sprite | null>} sprites
 * @property {Record<string, string>} labels
 * @property {{ number: number, ms: number, tracks: Track[] } | null} beat
 * @property {{ area: Rect, title: string, sides: Control[][], verdict: string, notes: Control[] } | null} close_up
 * @property {Point | null} ping
 * @property {Finale | null} finale
 * @property {Control[]} feed
 * @property {[name: string, text: string][]} chat
 * @property {string} rulebook
 * @property {boolean} last
 */

export {};
