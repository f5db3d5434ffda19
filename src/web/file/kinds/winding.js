// Lets a file play winding boards.

/** @import {WindingRecord} from "../winding-rules.js" */
import { PATH_MARKS } from "../../winding/path-marks.js";
import { WindingScreen } from "../../winding/winding-screen.js";
import { addKind } from "../known-kinds.js";
import { solvedGrid } from "../solved-grid.js";
import { WindingRules } from "../winding-rules.js";

addKind("winding", {
  newRules: (/** @type {WindingRecord} */ record) => new WindingRules(record),
  showGame: (referee, venue) => new WindingScreen(referee, venue),
  keyFigure: (record, signal) => solvedGrid(record, PATH_MARKS, signal),
});
