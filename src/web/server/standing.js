// The line of a game's ending that gives its rank, or says why it has none.

/** @import {Standing} from "../types.js" */
import { element, fill } from "../page/dom.js";
import { numberText, phrase, scoreText } from "../page/phrases.js";
import { keepFresh } from "./api.js";

/**
 * @param {Standing} standing
 * @param {() => Promise<{rank: number, of: number} | null>} loadRank It changes as others finish.
 */
export function standingLine(standing, loadRank) {
  const line = element("p", { class: "standing" }, ...standingText(standing));
  if (standing.type === "ranked") {
    keepFresh(line, loadRank, (place) => {
      if (place) fill(line, ...standingText({ ...standing, ...place }));
      else fill(line, element("strong", {}, phrase("play-unranked")));
    });
  }
  return line;
}

/** @param {Standing} standing */
function standingText(standing) {
  if (standing.type === "ranked") {
    const rank = phrase("play-ranked", { count: standing.rank, total: standing.of });
    const climb = standing.best_climb;
    const score = climb ? numberText(climb.ranking_points) : scoreText(standing.best);
    return [element("strong", {}, rank), phrase("play-your-best", { score })];
  }
  /** @type {Record<string, string | undefined>} */
  const reasons = {
    finished_before: phrase("play-unranked-repeat"),
    attempted_before: phrase("play-unranked-repeat"),
    long_break: phrase("play-unranked-break"),
    too_fast: phrase("play-unranked-fast"),
    too_many_wrong_claims: phrase("play-unranked-guesses"),
  };
  return [element("strong", {}, phrase("play-unranked")), reasons[standing.reason] ?? null];
}
