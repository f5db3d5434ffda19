// The shapes of what a referee and the page exchange. `src/service/openapi.json` describes the same.

/** @typedef {{row: number, col: number}} Cell Counted from 1 at the top left. */
/** @typedef {{row: number, col: number}} Point A place in the grid, which may lie between the middles of cells. */
/** @typedef {"E" | "S" | "W" | "N" | "SE" | "SW" | "NW" | "NE"} Direction */
/** @typedef {Cell & {direction: Direction, length: number}} Line */
/** @typedef {Line | {cells: Cell[]}} Path The cells of an answer, which are listed if it bends. */
/** @typedef {(string | null)[][]} Grid Rows of letters, with none outside a shape. */

/**
 * A game in progress, in this page or on a server.
 * @template View, Move, Event
 * @typedef {object} Referee
 * @property {Turn<View, Event>} turn
 * @property {(move: Move) => Promise<Turn<View, Event>>} submit
 * @property {() => number} timePlayed In milliseconds.
 */

/**
 * A game just after a move. Only a server gives a standing.
 * @template View, Event
 * @typedef {{events: Event[], view: View, played_ms: number, standing: Standing | null}} Turn
 */

/** @typedef {{levels: number, ranking_points: number}} Climb What ranks a timed scramble. */
/** @typedef {{milliseconds: number} | {points: number}} Score */
/**
 * @typedef {{type: "ranked", score: Score, rank: number, of: number, best: Score, best_climb?: Climb | null}
 *   | {type: "unranked", score: Score, reason: string}} Standing
 */

/**
 * @typedef {object} FinaleView
 * @property {string[]} letters All of the message's letters, shuffled.
 * @property {number[]} lengths
 * @property {(string | null)[]} known For each position, its letter if a hint or a right word has told it.
 * @property {boolean} in_order Whether the leftover letters spell the message as they stand in the grid.
 * @property {boolean} by_word Whether `letters` has the words in order, each shuffled within itself.
 */
/**
 * @typedef {{type: "hint"} | {type: "finale_hint", placed: string}
 *   | {type: "finale_words", answer: string, word?: number} | {type: "reshuffle"} | {type: "give_up"}} FinaleMove
 */
/** @typedef {{message: string | null, gave_up: boolean}} Recap */

/**
 * @typedef {object} WordView
 * @property {boolean} secret
 * @property {string | null} text Present if the word is listed or found.
 * @property {string | null} answer Its cells run together. Present when `text` is.
 * @property {string | null} clue
 * @property {number[]} lengths Empty if only the count of words is shown.
 * @property {Path | null} found
 * @property {number | null} found_ms
 * @property {Cell | null} hinted_start
 * @property {Direction | null} hinted_direction
 * @property {boolean} [span] Whether it is a winding board's spanning word, once its text is told.
 * @property {Cell[]} [hinted_cells] After a winding word's first hint, in the grid's order.
 * @property {Path} [hinted_path] After its second.
 */
/**
 * @typedef {object} SearchView
 * @property {string} id
 * @property {string} title
 * @property {string | null} language
 * @property {Direction[]} directions
 * @property {string} show
 * @property {Grid} grid
 * @property {WordView[]} words
 * @property {number} hints
 * @property {string} [clue_credit]
 * @property {number} par_ms
 * @property {WindingView} [winding]
 * @property {FinaleView | null} finale
 * @property {Recap | null} recap
 */
/**
 * @typedef {object} WindingView
 * @property {string[]} extra_words The ordinary words that the player has traced.
 * @property {number} free_hints
 * @property {boolean} knows_words Whether the referee can tell an ordinary word.
 */
/** @typedef {{type: "trace", cells: Cell[], unfinished?: boolean} | {type: "word", text: string}} WindingMove */
/** @typedef {{type: "claim", from: Cell, to: Cell} | WindingMove | FinaleMove} SearchMove */
/**
 * Word searches and scramble sheets have the same events.
 * @typedef {{type: "found" | "hinted", word: number}
 *   | {type: "already_found" | "hidden_elsewhere" | "wrong" | "finale_began" | "finale_hinted"}
 *   | {type: "extra", text: string, earned_hint: boolean} | {type: "not_in_grid"}
 *   | {type: "finale_locked", words: number[]}
 *   | {type: "finished", message: string | null}} PuzzleEvent
 */
/** @typedef {Referee<SearchView, SearchMove, PuzzleEvent>} SearchReferee */

/**
 * @typedef {object} SheetWordView
 * @property {string[]} letters Scrambled.
 * @property {number[]} lengths
 * @property {(string | null)[]} known
 * @property {number[]} circled The positions whose letters go into the riddle's answer.
 * @property {string | null} clue
 * @property {string | null} text Present once it is solved.
 * @property {boolean} was_hinted
 */
/**
 * @typedef {object} SheetView
 * @property {string} title
 * @property {string | null} language
 * @property {SheetWordView[]} words
 * @property {string[]} bank
 * @property {string | null} riddle
 * @property {number} hints
 * @property {FinaleView | null} finale
 * @property {Recap | null} recap
 */
/**
 * @typedef {{type: "answer", word: number, letters: string[]}
 *   | {type: "word_hint", word: number, placed?: string[]} | FinaleMove} SheetMove
 */
/** @typedef {Referee<SheetView, SheetMove, PuzzleEvent>} SheetReferee */

/** @typedef {{level: number, answer: string, failure: string | null, points: number, hints: number}} PlayedWord */
/**
 * @typedef {object} ScrambleView
 * @property {number} level
 * @property {number} score
 * @property {number} right_run
 * @property {number} failed_run
 * @property {number} seconds The time allowed for each word.
 * @property {string[]} letters Empty between words.
 * @property {number[]} lengths Of each word of the answer.
 * @property {(string | null)[]} known For each position, its letter if that has been given.
 * @property {boolean} can_take_letter
 * @property {string | null} language
 * @property {number} milliseconds_left
 * @property {{how: string, words: PlayedWord[], levels_cleared: number, ranking_points: number} | null} recap
 */
/**
 * @typedef {{type: "next" | "hint" | "letter" | "shuffle" | "skip" | "time_up" | "quit"}
 *   | {type: "answer", text: string}} ScrambleMove
 */
/**
 * @typedef {{type: "right", answer: string, points: number}
 *   | {type: "failed", why: string, answer: string}
 *   | {type: "hint", text: string, is_only: boolean}
 *   | {type: "time_gained" | "time_lost", seconds: number}
 *   | {type: "level_reached", level: number}
 *   | {type: "typo" | "not_accepted" | "no_definition" | "letter" | "no_more_letters" | "ended"}} ScrambleEvent
 */
/** @typedef {Referee<ScrambleView, ScrambleMove, ScrambleEvent>} ScrambleReferee */

/** @typedef {"good" | "very_good" | "excellent"} Rating */
/** @typedef {{text: string, points: number, is_bonus: boolean, uses_all: boolean}} FoundWord */
/** @typedef {{letter: string, length: number, count: number}} Remaining */
/**
 * @typedef {object} WheelView
 * @property {string} id
 * @property {string} title
 * @property {string | null} theme A clue to a word that uses every letter.
 * @property {string} center
 * @property {string[]} rim Clockwise from the top.
 * @property {number} shortest
 * @property {FoundWord[]} found In the order found, and in lower case.
 * @property {number} points
 * @property {number} word_count How many everyday words there are, found or not.
 * @property {{rating: Rating, words: number}[]} targets From the lowest. A bonus word counts towards them too.
 * @property {Remaining[]} remaining
 * @property {{missed: string[]} | null} recap
 */
/** @typedef {{type: "word", text: string} | {type: "shuffle"} | {type: "give_up"}} WheelMove */
/** @typedef {"not_on_wheel" | "too_short" | "no_center" | "found_already" | "not_in_list"} WheelRefusal */
/**
 * @typedef {({type: "found"} & FoundWord) | {type: "refused", why: WheelRefusal}
 *   | {type: "reached", rating: Rating} | {type: "shuffled" | "finished"}} WheelEvent
 */
/** @typedef {Referee<WheelView, WheelMove, WheelEvent>} WheelReferee */

/** @typedef {{image: string, description: string | null}} Picture The image is a data URL. */

/**
 * What a file or a server puts around a game.
 * @typedef {object} Venue
 * @property {(() => void) | null} goBack
 * @property {() => HTMLElement[]} waysOn The buttons of the ending.
 * @property {string[] | null} notes What the maker of the puzzle says to the player. Null for the usual ones.
 * @property {Picture[]} [pictures] In the order of the words, if the game is played by them.
 * @property {(standing: Standing) => HTMLElement} [standingLine] Says how a finished game is ranked.
 */

export {};
