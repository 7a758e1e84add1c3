import type { GameEndDetail } from '../shell/game/events.js';

export interface Circumstances {
  actor: object | null;
  activity: string | object | null;
  passGrade: number | null;
  /** The id of the game on its page. */
  id: string;
}

/** xAPI wants a web address, which a page on disk or in a `srcdoc` frame has not. */
function pageAddress(): string {
  return /^https?:/.test(location.href) ? location.origin + location.pathname : 'https://playtag.invalid/';
}

/** A finished game as an xAPI 1.0.3 statement. */
export function statementOf(
  { grade, durationMs }: GameEndDetail,
  { actor, activity, passGrade, id }: Circumstances,
): object {
  const success = passGrade === null ? undefined : grade >= passGrade;
  const verb = success === undefined ? 'completed' : success ? 'passed' : 'failed';
  const object = {
    objectType: 'Activity',
    id: `${pageAddress()}#${encodeURIComponent(id)}`,
    definition: { type: 'http://adlnet.gov/expapi/activities/assessment', name: { und: document.title || id } },
  };
  return {
    // It lets a record store see that a statement was sent twice. Only secure pages can make one.
    id: crypto.randomUUID?.(),
    version: '1.0.3',
    timestamp: new Date().toISOString(),
    actor: actor ?? { objectType: 'Agent', account: { homePage: pageAddress(), name: 'anonymous' } },
    verb: { id: `http://adlnet.gov/expapi/verbs/${verb}`, display: { 'en-US': verb } },
    object: { ...object, ...(typeof activity === 'string' ? { id: activity } : activity) },
    result: {
      score: { scaled: grade / 100, raw: grade, min: 0, max: 100 },
      success,
      completion: true,
      duration: `PT${(durationMs / 1000).toFixed(2)}S`,
    },
  };
}
