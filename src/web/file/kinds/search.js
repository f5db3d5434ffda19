// Lets a file play word searches.

/** @import {SearchRecord} from "../search-rules.js" */
import { LINE_MARKS } from "../../search/line-marks.js";
import { SearchScreen } from "../../search/search-screen.js";
import { addKind } from "../known-kinds.js";
import { SearchRules } from "../search-rules.js";
import { solvedGrid } from "../solved-grid.js";

addKind("search", {
  newRules: (/** @type {SearchRecord} */ record) => new SearchRules(record),
  showGame: (referee, venue) => new SearchScreen(referee, venue),
  keyFigure: (record, signal) => solvedGrid(record, LINE_MARKS, signal),
});
