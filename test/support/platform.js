// A learning platform for a page to be launched from: scorm-again checks each call, and the rest behaves as Moodle 4.5 does.
import { publish } from './e2e.js';

/* global Scorm12API */
function runPlatform(saved) {
  const runtime = new Scorm12API({ logLevel: 5 });
  runtime.loadFromJSON(saved, 'cmi');
  const [values, takenForSent] = [{}, {}];
  const stored = structuredClone({ ...saved, core: { score: { raw: '' }, exit: '', ...saved.core }, interactions: {} });
  Object.assign(window, { errors: [], calls: [], API: {}, stored, M: { mod_scorm: {} } });

  function store(name, value) {
    const path = name.split('.').slice(1);
    const field = path.pop();
    path.reduce((parent, key) => (parent[key] ??= {}), stored)[field] = value;
  }

  function commit() {
    const changed = Object.entries(values).filter(([name, value]) => takenForSent[name] !== value);
    Object.assign(takenForSent, values);
    if (window.refusing) return 'false';
    if (navigator.onLine && !window.unreachable) for (const [name, value] of changed) store(name, value);
    return 'true';
  }

  for (const name of ['LMSInitialize', 'LMSFinish', 'LMSGetValue', 'LMSSetValue', 'LMSCommit'])
    window.API[name] = (...given) => {
      window.calls.push(name);
      const result = runtime[name](...given);
      if (runtime.LMSGetLastError() !== '0') window.errors.push([name, ...given, runtime.LMSGetLastError()]);
      else if (name === 'LMSSetValue') values[given[0]] = given[1];
      if (name === 'LMSFinish' && Number(values['cmi.core.score.raw']) < Number(saved.student_data?.mastery_score))
        values['cmi.core.lesson_status'] = 'failed';
      return /Commit|Finish/.test(name) ? commit() : result;
    };
}

/**
 * A page with a SCORM 1.2 API and `body`. `saved` is what the server had, and the page's `stored` is what it has now. `errors` lists each
 * refused call. A commit sends only what has changed since the last, whether that arrived or not. While `refusing` is set the server
 * answers 503. Offline, or while `unreachable` is set, nothing arrives and the commit says that it did.
 */
export function platformPage(body, saved = {}) {
  const launch = {
    suspend_data: '',
    ...saved,
    core: { student_id: 'one', lesson_status: 'not attempted', ...saved.core },
  };
  return publish(
    `<script src="/node_modules/scorm-again/dist/scorm12.js"></script><script>(${runPlatform})(${JSON.stringify(launch)})</script>${body}`,
  );
}

export const frameOf = (url) => `<iframe src="${url}" style="width:700px;height:700px"></iframe>`;

/** What a platform hands to the next launch. After a status that ends the attempt, that is a review, unless the teacher allows more. */
export function carriedOver({ core: { lesson_status, score }, suspend_data, student_data }, { reviews = true } = {}) {
  const lesson_mode = reviews && /^(passed|failed|completed)$/.test(lesson_status) ? 'review' : 'normal';
  return { core: { lesson_status, lesson_mode, score: { raw: score.raw } }, suspend_data, student_data };
}
