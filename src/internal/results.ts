// Checking and marking a record, and the forms that results travel in.
export { checkDeal } from '../cards/check-deal.js';
export { withDeal } from '../cards/dealing.js';
export { readRecord } from '../core/record.js';
export { finishedRun, readSetup } from '../core/replay.js';
export { gradeOf, sameDeal } from '../core/rules.js';
export { Run, type GameRecord } from '../core/run.js';
export { decodeChallenge, type Challenge } from '../leaderboard/challenge/challenge.js';
export { codeInAddress, removeInvitation } from '../leaderboard/challenge/invitation.js';
export { cleanName, LONGEST_NAME, nameKey, tidyName } from '../leaderboard/scores/names.js';
export type { Page, RankedEntry, Receipt, ServedEntry } from '../leaderboard/server-client/protocol.js';
export { csvLines, csvOf, localCsvOf } from '../report/csv.js';
export { readResultCode, RESULT_END, RESULT_MARK, writeResultCode } from '../report/hand-in/result-code.js';
export { SENDING_TEXTS, SendQueue, type Sending } from '../report/hand-in/send-queue.js';
export { labelOf } from '../report/label.js';
export { markOf } from '../report/result.js';
export { Store } from '../shell/element/storage.js';
export { beginVisit, isFreshVisit } from '../shell/element/visit.js';
