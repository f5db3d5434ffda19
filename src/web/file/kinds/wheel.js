// Lets a file play word wheels.

/** @import {WheelRecord} from "../wheel-rules.js" */
import { icon } from "../../page/controls.js";
import { LetterWheel } from "../../wheel/letter-wheel.js";
import { headline, isComplete, wordsFound } from "../../wheel/results.js";
import { WheelScreen } from "../../wheel/wheel-screen.js";
import { addKind } from "../known-kinds.js";
import { WheelRules } from "../wheel-rules.js";

addKind("wheel", {
  newRules: (/** @type {WheelRecord} */ record) => new WheelRules(record),
  showGame: (referee, venue) => new WheelScreen(referee, venue),
  keyFigure: (record) => ({ element: new LetterWheel(record.opening, null).element }),
  progress(view) {
    if (isComplete(view)) return { isSolved: true, mark: icon("check"), text: headline(view) };
    return { isSolved: false, mark: icon(view.recap ? "flag" : "letter"), text: wordsFound(view) };
  },
});
