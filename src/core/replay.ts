import type { Option } from './options.js';
import { playMoves, quote, readRecord } from './record.js';
import type { Rules, Setup } from './rules.js';
import { LONGEST_TEXT, recordVersion, refuse, Run, TEXT_VERSION, type GameRecord } from './run.js';
import { sameContent } from './values.js';

/** A record holds resolved values, so one that the option would still have to clean up is wrong. */
function isResolved(option: Option, value: unknown): boolean {
  if (value === null) return option.fallback === null;
  const clean = option.read(value);
  if (clean === undefined) return false;
  return Array.isArray(clean) && Array.isArray(value)
    ? clean.every((item, index) => item === value[index])
    : clean === value;
}

function checkTexts({ version, moves, answers = [] }: GameRecord): void {
  const isText = (text: unknown): boolean => typeof text === 'string' && text.length <= LONGEST_TEXT;
  if (!Array.isArray(answers) || !answers.every((list) => Array.isArray(list) && list.every(isText)))
    refuse('its answers must be lists of text');
  for (const [index, entry] of moves.entries()) {
    if (typeof entry?.[1] !== 'string') continue;
    if (version !== TEXT_VERSION) refuse(`move ${index + 1} is malformed`);
    if (!isText(entry[1])) refuse(`move ${index + 1} is too long: the limit is 1,000 characters`);
  }
}

/** A record's setup, if these rules could have had it. */
export function readSetup(rules: Rules, record: GameRecord): Setup {
  const { seed, options, deck, deal, answers } = readRecord(record, recordVersion(rules));
  checkTexts(record);
  const known: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(rules.options as Record<string, Option>)) {
    const leftOut = option.added && !Object.hasOwn(options, name);
    const value = (known[name] = leftOut ? option.fallback : Reflect.get(options, name));
    if (!isResolved(option, value)) {
      refuse(`option ${name} is out of range: ${quote(value)} (allowed: ${option.allowed})`);
    }
  }
  const stranger = Object.keys(options).find((name) => !Object.hasOwn(known, name));
  if (stranger !== undefined) refuse(`unknown option ${quote(stranger)}`);

  const setup = { seed, options: known, deck, deal, answers };
  const fault = rules.fault?.(setup);
  if (fault) refuse(fault);
  return setup;
}

/** Expected values may be written as in an attribute. */
export function checkOptions(rules: Rules, { options }: Setup, expected: object): void {
  const declared = rules.options as Record<string, Option>;
  for (const [name, value] of Object.entries(expected)) {
    if (!Object.hasOwn(declared, name)) refuse(`its game has no option ${quote(name)}, which was expected`);
    const wanted = value === null ? null : declared[name].read(value);
    if (!sameContent(Reflect.get(options, name), wanted)) {
      refuse(
        `option ${name} is ${JSON.stringify(Reflect.get(options, name))}, not the expected ${JSON.stringify(value)}`,
      );
    }
  }
}

export function replayed(rules: Rules, setup: Setup, { moves, durationMs }: GameRecord): Run {
  const run = new Run(rules, setup);
  playMoves(run, moves, durationMs);
  return run;
}

/** Throws unless the record plays to an end under these rules. */
export function finishedRun(rules: Rules, record: GameRecord): Run {
  const run = replayed(rules, readSetup(rules, record), record);
  return run.state.outcome ? run : refuse('its game is unfinished');
}
