// The shape of what Python sends. Do not edit: `python -m web.tools.view_types` writes it.

/**
 * @typedef {object} Move Dropping the token on this place gives this answer.
 * @property {string} place
 * @property {string} question
 * @property {string} value
 * @property {string} label
 */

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
 * @property {Tag[]} tags
 * @property {boolean} active It is this runner's turn.
 * @property {boolean} bare The board writes its name and tags elsewhere.
 * @property {boolean} faded It has left the chase.
 * @property {string | null} overlay Which of the scene's overlays shows while it is selected.
 * @property {string} description For screen readers.
 * @property {Move[]} moves
 * @property {boolean} free It may be dropped on any place.
 */

/**
 * @typedef {object} Scene
 * @property {string} backdrop
 * @property {string | null} picture In place of the backdrop.
 * @property {"road" | "cobbles" | "dirt" | "sand" | "grass" | "leaves" | "water" | "stone" | "roof" | "wood" | "metal" | "ice" | "lava" | "void" | null} ground It lies under a board seen from above, in place of the backdrop.
 * @property {number | null} pace How tight the chase is, from 0 to 1, until it is over.
 * @property {Frame} focus
 * @property {Frame | null} close_up In place of the focus, on narrow or upright screens.
 * @property {SceneItem[]} items
 * @property {Record<string, SceneItem[]>} overlays
 * @property {Token[]} tokens
 */

/**
 * @typedef {object} Layouts
 * @property {Scene} wide
 * @property {Scene} [tall] For upright screens.
 */

/**
 * @typedef {object} FieldChoice
 * @property {string} id
 * @property {string} label
 */

/**
 * @typedef {object} Field One value of a form.
 * @property {string} name
 * @property {"text" | "number" | "switch" | "choice" | "card" | "colour" | "picture" | "group" | "list" | "table"} kind
 * @property {string} label
 * @property {any} default
 * @property {string} [help]
 * @property {string} [hint] Shown while it is empty; only the page sets one.
 * @property {"source" | "base game" | "our ruling"} [origin]
 * @property {boolean} [folded] It is kept under "More".
 * @property {boolean} [buttons] Its choices all show at once.
 * @property {boolean} [icons] Its choices are icons, and it takes the name of any other.
 * @property {boolean} [optional] It may be left empty.
 * @property {boolean} [long] A text of several lines.
 * @property {number} [low]
 * @property {number} [high]
 * @property {FieldChoice[]} [choices]
 * @property {string} [among] A list or table further out in the form, whose entries' names are choices too.
 * @property {Field[]} [fields] Of a group.
 * @property {Field} [item] Of a list or table.
 * @property {string} [add] The button that adds an item.
 */

/**
 * @typedef {object} Form
 * @property {Field[]} fields
 * @property {Record<string, any>} values
 */

/**
 * @typedef {object} Choice
 * @property {string} id
 * @property {string} label
 * @property {string} hint
 * @property {string | null} place The board item that gives this answer, by a click or a drop.
 * @property {string} [token] It is offered while this runner is selected.
 * @property {string} [sign] What stands on its place.
 * @property {string} [card] It shows as this card.
 * @property {string} [card_name]
 * @property {boolean} [rare] It is kept under "More".
 */

/**
 * @typedef {object} Odds
 * @property {string} label
 * @property {number} share From 0 to 1.
 * @property {string} text
 */

/**
 * @typedef {object} Prompt An open question, in words.
 * @property {string} id
 * @property {"choice" | "go" | "form" | "roll" | "cards"} kind
 * @property {string} seat
 * @property {string | null} token
 * @property {string} title
 * @property {string} detail
 * @property {Choice[]} choices
 * @property {any} suggested A choice's id, or a form's values.
 * @property {Odds[]} odds
 * @property {Form} [form]
 * @property {string} [submit] The form's button.
 * @property {string} [wanted] The dice or cards to type.
 * @property {string} [how] The ways to type them.
 * @property {boolean} [pressed] Its player is likelier to press Roll than to type.
 */

/**
 * @typedef {object} MainButton It gives the suggested answer to these questions.
 * @property {string} label
 * @property {string[]} questions
 * @property {boolean} npcs All of them are NPCs' choices.
 */

/**
 * @typedef {object} LogLine
 * @property {string} key
 * @property {number} round
 * @property {"note" | "round" | "roll" | "edit" | "ending" | "story"} kind
 * @property {"plain" | "good" | "bad" | "warn" | "info"} tone
 * @property {string | null} who
 * @property {string} text
 * @property {Die[]} dice
 * @property {string[]} cards
 * @property {string} [lead] A roll's text again, in two parts: what came of it,.
 * @property {string} [working] And how.
 */

/**
 * @typedef {object} Throw One actor's dice or cards. A roll whose dice are secret has only its result.
 * @property {string | null} token
 * @property {string} name
 * @property {Die[]} dice
 * @property {string[]} cards
 * @property {string} result
 * @property {"plain" | "good" | "bad" | "warn" | "info"} tone
 */

/**
 * @typedef {object} Beat One thing to watch.
 * @property {"round" | "throw" | "action" | "ending"} kind
 * @property {string | null} token Who acts, if one runner does.
 * @property {string} caption
 * @property {string} detail In smaller letters, beneath.
 * @property {"plain" | "good" | "bad" | "warn" | "info"} tone
 * @property {Throw[]} throws
 * @property {string[]} lines The keys of the log's lines that it tells.
 * @property {number[]} cues Places in the list of cues.
 * @property {number} seconds At the usual speed.
 */

/**
 * @typedef {object} FinaleRunner
 * @property {string} name
 * @property {string} icon
 * @property {string | null} picture
 * @property {string} colour
 * @property {string} fate
 */

/**
 * @typedef {object} FinaleGroup
 * @property {string} label
 * @property {"plain" | "good" | "bad" | "warn" | "info"} tone
 * @property {FinaleRunner[]} runners
 * @property {number} more How many are not listed.
 */

/**
 * @typedef {object} Finale The ending, for the whole screen.
 * @property {string} title
 * @property {string} line
 * @property {"plain" | "good" | "bad" | "warn" | "info"} tone Good if the players won.
 * @property {FinaleGroup[]} groups
 */

/**
 * @typedef {object} Aloud A player's open question, for the display to show.
 * @property {string[]} players Any of them may answer.
 * @property {string | null} token
 * @property {string} title
 * @property {string} detail
 * @property {Choice[]} choices
 * @property {Odds[]} odds
 */

/**
 * @typedef {object} Own A runner that this seat plays, or has crew aboard.
 * @property {string} token
 * @property {string} name
 * @property {string} state
 */

/**
 * @typedef {object} Edit One of the GM's edits.
 * @property {string} edit
 * @property {string} label
 * @property {boolean} form It asks for values first.
 * @property {string} [target]
 * @property {boolean} [on_runner] Its target is the selected runner.
 * @property {string[]} [not_for] Runners for which it is not offered.
 */

/**
 * @typedef {object} Seating A runner, or one of its crew.
 * @property {string} id
 * @property {string} name
 * @property {string | null} player
 * @property {boolean} waiting It has an open question.
 */

/**
 * @typedef {object} Withheld What a seat is shown once the GM agrees.
 * @property {string} edit
 * @property {string} target
 * @property {string} label
 * @property {string} text
 */

/**
 * @typedef {object} WhoRolls
 * @property {string} now
 * @property {FieldChoice[]} choices
 */

/**
 * @typedef {object} Controls
 * @property {string | null} undo The button's label, if there is something to undo.
 * @property {string | null} redo
 * @property {boolean | null} real_dice Null where this seat has no say.
 * @property {WhoRolls} [who_rolls] The GM's alone.
 * @property {boolean | null} [hand] Whether this player's is up; null where it would stop nothing.
 * @property {boolean} [odds] The GM's alone.
 * @property {string[]} warnings
 * @property {Seating[]} [seating] The GM's alone.
 * @property {Withheld[]} [withheld] The GM's alone.
 * @property {Edit[]} edits
 */

/**
 * @typedef {object} RulesNamed
 * @property {string} name
 * @property {string} title
 * @property {string} [help] A plug-in brings its own.
 * @property {string[]} [primer]
 * @property {Record<string, string>} [terms] The game's own words, and what each means.
 */

/**
 * @typedef {object} View All that one seat may see.
 * @property {string} seat
 * @property {number} revision
 * @property {string} title
 * @property {string} blurb
 * @property {RulesNamed} rules
 * @property {number} round
 * @property {string} clock
 * @property {string} headline Whom everyone is waiting for, or the verdict.
 * @property {string[]} outlook How near the end is.
 * @property {"escaped" | "caught" | "split" | null} outcome
 * @property {string[]} summary How it ended.
 * @property {string[]} notes
 * @property {Layouts} scene
 * @property {Prompt[]} prompts
 * @property {MainButton | null} next
 * @property {Own[]} own
 * @property {Panel[]} panels
 * @property {LogLine[]} events The newest lines of the log, oldest first.
 * @property {boolean} older_events The command `log` has more.
 * @property {Cue[]} cues They lead from the board of the revision before to this one.
 * @property {Beat[]} beats The same cues, and the new lines of the log, cut up to be played.
 * @property {Finale | null} finale
 * @property {Aloud[]} aloud The display's alone.
 * @property {Controls} controls
 */

/**
 * @typedef {object} ReplayFrame One moment of the past, as a seat may know it.
 * @property {string} seat
 * @property {number} at From 0 to `last`.
 * @property {number} last
 * @property {string} title
 * @property {string} clock
 * @property {string[]} outlook
 * @property {Layouts} scene
 * @property {Cue[]} cues They lead from the frame before to this one.
 * @property {Beat[]} beats
 * @property {Finale | null} finale
 * @property {LogLine[]} earlier
 * @property {LogLine[]} events
 */

/**
 * @typedef {object} Frame
 * @property {number} left
 * @property {number} top
 * @property {number} right
 * @property {number} bottom
 */

/**
 * @typedef {object} Tag
 * @property {string} text
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 */

/**
 * @typedef {object} Cell
 * @property {string} text
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string | null} card
 * @property {string} note Smaller, on a second line.
 */

/**
 * @typedef {object} Row
 * @property {Cell[]} cells
 * @property {string | null} token The runner that a click on the row selects.
 * @property {boolean} active
 * @property {boolean} faded
 */

/**
 * @typedef {object} Panel
 * @property {string} id
 * @property {string} title
 * @property {string[]} columns
 * @property {Row[]} rows
 */

/**
 * @typedef {object} Die
 * @property {number} sides
 * @property {number[]} faces
 * @property {string} name
 * @property {string | null} colour "red", "green" or "blue", for dice that are read by colour.
 */

/**
 * @typedef {object} ZoneItem A region: a range, a square.
 * @property {"zone"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {number} w
 * @property {number} h
 * @property {string} [note]
 * @property {string} [mark] Small, in a corner.
 * @property {string} [icon]
 * @property {boolean} [face_down]
 * @property {"top" | "middle" | "left" | "floor"} caption Where the label and note stand. A "floor" is solid, with them in a heading of 46 and room for tokens below.
 * @property {boolean} [faint]
 */

/**
 * @typedef {object} LaneItem A strip to run along, with its label above it.
 * @property {"lane"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {number} w
 * @property {number} h
 * @property {number} columns
 */

/**
 * @typedef {object} CardItem
 * @property {"card"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {number} w
 * @property {number} h
 * @property {string} [card] With none, it lies face down.
 * @property {string} [note]
 * @property {string} [icon]
 */

/**
 * @typedef {object} DieItem
 * @property {"die"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {number} face
 * @property {number} sides
 * @property {number} size
 */

/**
 * @typedef {object} PathItem A line from x, y through the points. Pips are spread evenly along a straight one. With a material it is a road or a river of that width, and `dashed` gives it a line down the middle.
 * @property {"path"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {[number, number][]} points
 * @property {number} width
 * @property {number} pips
 * @property {boolean} [dashed]
 * @property {boolean} [arrow]
 * @property {boolean} [curved] It bends smoothly through its points.
 * @property {"road" | "cobbles" | "dirt" | "sand" | "grass" | "leaves" | "water" | "stone" | "roof" | "wood" | "metal" | "ice" | "lava" | "void"} [material]
 */

/**
 * @typedef {object} ShapeItem Land: a box of w by h, or else the outline from x, y through the points. Any tone but "plain" tints it.
 * @property {"shape"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {"road" | "cobbles" | "dirt" | "sand" | "grass" | "leaves" | "water" | "stone" | "roof" | "wood" | "metal" | "ice" | "lava" | "void"} material
 * @property {number} w
 * @property {number} h
 * @property {[number, number][]} [points]
 * @property {boolean} [curved] A box is an oval, and an outline bends smoothly through its points.
 * @property {number} corner The radius of a box's corners.
 * @property {boolean} [raised] It casts a shadow, and a box of "roof" has a ridge.
 * @property {number} opacity
 */

/**
 * @typedef {object} ArtItem A picture from game-icons.net, in the colour of its tone or else of its material. Its label stands below it.
 * @property {"art"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {string} icon
 * @property {number} size
 * @property {"road" | "cobbles" | "dirt" | "sand" | "grass" | "leaves" | "water" | "stone" | "roof" | "wood" | "metal" | "ice" | "lava" | "void"} [material]
 * @property {number} opacity
 * @property {boolean} [flipped] Left for right.
 * @property {boolean} [halo] A glow of its tone stands behind it.
 */

/**
 * @typedef {object} FogItem A bank of cloud with soft edges. It only looks unknown: what lies under it is still sent, so leave that out.
 * @property {"fog"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {number} w
 * @property {number} h
 * @property {number} opacity
 */

/**
 * @typedef {object} MeterItem A bar that fills from the left, or from the bottom if it is taller than wide.
 * @property {"meter"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {number} w
 * @property {number} h
 * @property {number} value
 * @property {number} most
 */

/**
 * @typedef {object} BadgeItem A few words on a pill.
 * @property {"badge"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {string} [icon]
 * @property {number} size
 */

/**
 * @typedef {object} LabelItem Bare text, wrapped to a width.
 * @property {"label"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {number} w
 * @property {number} size
 * @property {"left" | "center" | "right"} align
 */

/**
 * @typedef {object} SpotItem A place that shows only when it is lit.
 * @property {"spot"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {number} w
 * @property {number} h
 */

/**
 * @typedef {object} Item Anything on the board but a token. x and y are its centre. Items are painted in order. One that keeps its id glides to a new place, and flips when it turns over.
 * @property {"zone" | "lane" | "card" | "die" | "path" | "shape" | "art" | "fog" | "meter" | "badge" | "label" | "spot"} kind
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {"plain" | "good" | "bad" | "warn" | "info" | "quarry" | "pursuer" | "heat0" | "heat1" | "heat2" | "heat3" | "heat4" | "heat5"} tone
 * @property {string} [label]
 * @property {boolean} [place] The GM may drop any token here: the rule set's `put` gets the id.
 * @property {[string, string]} [edit] The override, and its target, that the GM opens by clicking here.
 * @property {number} [w]
 * @property {number} [h]
 * @property {string} [note]
 * @property {string} [mark] Small, in a corner.
 * @property {string} [icon]
 * @property {boolean} [face_down]
 * @property {"top" | "middle" | "left" | "floor"} [caption] Where the label and note stand. A "floor" is solid, with them in a heading of 46 and room for tokens below.
 * @property {boolean} [faint]
 * @property {number} [columns]
 * @property {string} [card] With none, it lies face down.
 * @property {number} [face]
 * @property {number} [sides]
 * @property {number} [size]
 * @property {[number, number][]} [points]
 * @property {number} [width]
 * @property {number} [pips]
 * @property {boolean} [dashed]
 * @property {boolean} [arrow]
 * @property {boolean} [curved] It bends smoothly through its points.
 * @property {"road" | "cobbles" | "dirt" | "sand" | "grass" | "leaves" | "water" | "stone" | "roof" | "wood" | "metal" | "ice" | "lava" | "void"} [material]
 * @property {number} [corner] The radius of a box's corners.
 * @property {boolean} [raised] It casts a shadow, and a box of "roof" has a ridge.
 * @property {number} [opacity]
 * @property {boolean} [flipped] Left for right.
 * @property {boolean} [halo] A glow of its tone stands behind it.
 * @property {number} [value]
 * @property {number} [most]
 * @property {"left" | "center" | "right"} [align]
 */

/** @typedef {Item & (ZoneItem | LaneItem | CardItem | DieItem | PathItem | ShapeItem | ArtItem | FogItem | MeterItem | BadgeItem | LabelItem | SpotItem)} SceneItem Its `kind` says which. */

/**
 * @typedef {object} MovedCue
 * @property {"moved"} kind
 * @property {string | null} token A runner's id.
 * @property {string | null} line The key of the event that tells it, if one does.
 * @property {string[]} path Places, from where it stood to where it stands.
 */

/**
 * @typedef {object} RolledCue
 * @property {"rolled"} kind
 * @property {string | null} token A runner's id.
 * @property {string | null} line The key of the event that tells it, if one does.
 * @property {Die[]} dice None if they are secret, or only the outcome was typed.
 * @property {string} result
 * @property {"plain" | "good" | "bad" | "warn" | "info"} tone
 */

/**
 * @typedef {object} DealtCue
 * @property {"dealt"} kind
 * @property {string | null} token A runner's id.
 * @property {string | null} line The key of the event that tells it, if one does.
 * @property {string[]} cards
 */

/**
 * @typedef {object} TurnedCue The card on a token, or at a place, is now this one.
 * @property {"turned"} kind
 * @property {string | null} token A runner's id.
 * @property {string | null} line The key of the event that tells it, if one does.
 * @property {string | null} card
 * @property {string | null} place
 */

/**
 * @typedef {object} AttackedCue
 * @property {"attacked"} kind
 * @property {string | null} token A runner's id.
 * @property {string | null} line The key of the event that tells it, if one does.
 * @property {string} target
 * @property {boolean} hit
 */

/**
 * @typedef {object} HazardCue
 * @property {"hazard"} kind
 * @property {string | null} token A runner's id.
 * @property {string | null} line The key of the event that tells it, if one does.
 * @property {string} name
 */

/**
 * @typedef {object} ConditionCue A condition is gained, changed or lost.
 * @property {"condition"} kind
 * @property {string | null} token A runner's id.
 * @property {string | null} line The key of the event that tells it, if one does.
 * @property {string} name
 * @property {string | null} tag Null once it is lost.
 * @property {"plain" | "good" | "bad" | "warn" | "info"} tone
 */

/**
 * @typedef {object} CameCue It joins the chase, returns to it, or comes into sight.
 * @property {"came"} kind
 * @property {string | null} token A runner's id.
 * @property {string | null} line The key of the event that tells it, if one does.
 * @property {string} place
 */

/**
 * @typedef {object} GoneCue It leaves the chase. One that has vanished, by removal or from sight, leaves the board too.
 * @property {"gone"} kind
 * @property {string | null} token A runner's id.
 * @property {string | null} line The key of the event that tells it, if one does.
 * @property {"escaped" | "caught" | "out" | "vanished"} how
 */

/**
 * @typedef {object} EndedCue
 * @property {"ended"} kind
 * @property {string | null} token A runner's id.
 * @property {string | null} line The key of the event that tells it, if one does.
 * @property {"escaped" | "caught" | "split" | null} outcome Null if the GM has brought the chase back to life.
 */

/** @typedef {MovedCue | RolledCue | DealtCue | TurnedCue | AttackedCue | HazardCue | ConditionCue | CameCue | GoneCue | EndedCue} Cue One thing that happened, for a board to play. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{do: string} & Record<string, unknown>} Command */
/** @typedef {{error?: string, cause?: string, path?: (string | number)[]} & Record<string, any>} Reply */

export {};
