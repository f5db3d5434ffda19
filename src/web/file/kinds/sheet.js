// Lets a file play scramble sheets.

/** @import {SheetRecord} from "../sheet-rules.js" */
import { SheetScreen } from "../../scramble/sheet-screen.js";
import { addKind } from "../known-kinds.js";
import { SheetRules } from "../sheet-rules.js";

addKind("sheet", {
  newRules: (/** @type {SheetRecord} */ record) => new SheetRules(record),
  showGame: (referee, venue) => new SheetScreen(referee, venue),
});
