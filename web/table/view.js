// The shape of what Python sends. pychase/views/ writes it.

/**
 * @typedef {object} Item Anything on the board but a token. x and y are its centre.
 * @property {"zone" | "lane" | "card" | "die" | "path" | "meter" | "badge" | "label" | "spot"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {string} tone
 * @property {boolean} [place] The GM may drop any token here.
 * @property {[string, string]} [edit] The override and target that a click opens.
 * @property {string} [label]
 * @property {number} [w]
 * @property {number} [h]
 * @property {number} [size]
 * @property {boolean} [face_down]
 * @property {string} [card]
 * @property {[number, number][]} [points]
 */

/** @typedef {{place: string, question: string, value: string, label: string}} Move */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Frame */
/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Token Those with the same x and y share a room of w by h.
 * @property {string} id
 * @property {string} name
 * @property {"quarry" | "pursuer"} side
 * @property {string} icon
 * @property {string | null} picture The hash of an uploaded one: the command `picture` fetches it.
 * @property {string} colour
 * @property {number} x
 * @property {number} y
 * @property {number} w
 * @property {number} h
 * @property {number} size
 * @property {string | null} card
 * @property {{text: string, tone: string}[]} tags
 * @property {boolean} active
 * @property {boolean} faded
 * @property {boolean} bare The board writes its name and tags elsewhere.
 * @property {string | null} overlay
 * @property {string} description
 * @property {Move[]} moves
 * @property {boolean} free It may be dropped on any place.
 */

/**
 * @typedef {object} Scene
 * @property {string} backdrop
 * @property {string | null} picture In place of the backdrop.
 * @property {Frame} focus
 * @property {Frame | null} close_up In place of the focus, on narrow or upright screens.
 * @property {Item[]} items
 * @property {Record<string, Item[]>} overlays
 * @property {Token[]} tokens
 */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {"text" | "number" | "switch" | "choice" | "card" | "colour" | "picture" | "group" | "list" | "table"} kind
 * @property {string} label
 * @property {any} default
 * @property {string} [help]
 * @property {string} [hint] Shown while it is empty.
 * @property {string} [origin]
 * @property {boolean} [folded]
 * @property {boolean} [optional]
 * @property {boolean} [long] A text of several lines.
 * @property {number} [low]
 * @property {number} [high]
 * @property {{id: string, label: string}[]} [choices]
 * @property {string} [among] A list or table further out in the form, whose entries' names are choices too.
 * @property {Field[]} [fields]
 * @property {Field} [item]
 * @property {string} [add] The button that adds an item.
 */

/** @typedef {{fields: Field[], values: Record<string, any>}} Form */
/** @typedef {{id: string, label: string, hint: string, place: string | null, card?: string, token?: string}} Choice */

/**
 * @typedef {object} Prompt
 * @property {string} id
 * @property {"choice" | "go" | "form" | "roll" | "cards"} kind
 * @property {string} seat
 * @property {string | null} token
 * @property {string} title
 * @property {string} detail
 * @property {Choice[]} choices
 * @property {any} suggested
 * @property {{label: string, share: number, text: string}[]} odds
 * @property {Form} [form]
 * @property {string} [submit]
 * @property {string} [wanted] The dice or cards to type.
 * @property {string} [how] The ways to type them.
 */

/** @typedef {{text: string, tone: string, card: string | null, note: string}} Cell */
/** @typedef {{cells: Cell[], token: string | null, active: boolean, faded: boolean}} Row */
/** @typedef {{id: string, title: string, columns: string[], rows: Row[]}} Panel */
/** @typedef {{sides: number, faces: number[], name: string, colour: string | null}} Die */
/** @typedef {{key: string, kind: string, tone: string, text: string, dice: Die[], cards: string[]}} LogLine */
/** @typedef {{token: string, name: string, state: string}} Own */
/** @typedef {{edit: string, label: string, form: boolean, target?: string, on_runner?: boolean, not_for?: string[]}} Edit */

/**
 * @typedef {object} View All that one seat may see.
 * @property {string} seat
 * @property {number} revision
 * @property {string} title
 * @property {{name: string, title: string, help?: string}} rules A plug-in brings its own help.
 * @property {string} blurb
 * @property {number} round
 * @property {string} clock
 * @property {string} headline
 * @property {string[]} outlook
 * @property {"escaped" | "caught" | "split" | null} outcome
 * @property {string[]} summary
 * @property {string[]} notes
 * @property {{wide: Scene, tall?: Scene}} scene
 * @property {Own[]} own Whom this player plays.
 * @property {Prompt[]} prompts
 * @property {{label: string, questions: string[], npcs: boolean} | null} next The main button.
 * @property {Panel[]} panels
 * @property {LogLine[]} events
 * @property {boolean} older_events
 * @property {Controls} controls
 */

/**
 * @typedef {object} Controls
 * @property {string | null} undo
 * @property {string | null} redo
 * @property {boolean | null} real_dice
 * @property {boolean} [odds]
 * @property {string[]} warnings
 * @property {Edit[]} edits
 * @property {Seating[]} [seating] The GM's alone.
 * @property {Withheld[]} [withheld] The GM's alone.
 */

/** @typedef {{edit: string, target: string, label: string, text: string}} Withheld What a seat is shown once the GM agrees. */

/** @typedef {{id: string, name: string, player: string | null, waiting: boolean}} Seating A runner, or one of its crew. */

/** @typedef {{do: string} & Record<string, unknown>} Command */
/** @typedef {{error?: string, cause?: string, path?: (string | number)[]} & Record<string, any>} Reply */

export {};
