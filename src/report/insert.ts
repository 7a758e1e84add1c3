// What a report shows inside its game. A platform's frame may be taller than the window, so nothing under the game is sure to be seen.
import { html, type TemplateResult } from 'lit';
import type { Language } from '../shell/element/language.js';
import type { Insert } from '../shell/link/insert.js';
import type { HandIn } from './hand-in/state.js';
import { renderHandIn } from './hand-in/view.js';
import type { Standing } from './scorm/lesson.js';

export interface Circumstances {
  language: Language;
  /** The grade of the finished game on show. */
  grade?: number;
  isPaused: boolean;
  passGrade: number | null;
  /** With `scorm`: how things stand, in words too, and what sends a refused result again. */
  lesson?: { standing: Standing | 'noPlatform'; text: string; retry(): void };
  handIn?: HandIn;
}

/** In words, whether the grade reaches the pass mark. */
export function verdictOf({ language, grade, passGrade }: Circumstances): string | undefined {
  if (grade === undefined || passGrade === null) return undefined;
  return language.text(grade >= passGrade ? 'passed' : 'notPassed', { grade, pass: passGrade });
}

function renderStanding({ language, lesson }: Circumstances): TemplateResult | undefined {
  if (!lesson) return undefined;
  const refused = lesson.standing.endsWith('NotSaved');
  const retry = html`<button class="primary filled" part="send-again" @click=${lesson.retry}>
    ${language.text('retry')}
  </button>`;
  return html`<p class="report-line ${refused ? 'wrong' : ''}" part="standing">${lesson.text}</p>
    ${refused ? retry : undefined}`;
}

export function insertOf(circumstances: Circumstances): Insert {
  const { language, grade, isPaused, passGrade, lesson, handIn } = circumstances;
  const [isEnd, verdict] = [grade !== undefined, verdictOf(circumstances)];
  const cannotCount = lesson?.standing === 'practice' || lesson?.standing === 'noPlatform';
  const isUnsaved = lesson?.standing === 'resultNotSaved';
  const showsStanding = !cannotCount && (isEnd || (isPaused && lesson?.standing === 'progressNotSaved'));
  const reached = Number(grade) >= Number(passGrade);
  const lines = [
    verdict && html`<p class="verdict ${reached ? 'filled good' : ''}" part="pass-grade">${verdict}</p>`,
    showsStanding && renderStanding(circumstances),
    handIn && (isEnd || isPaused) && renderHandIn(handIn, language, isEnd),
  ].map((line) => line || undefined);
  return {
    notice:
      cannotCount || (isUnsaved && !isEnd)
        ? html`<p class="report-notice" part="notice">${lesson.text}</p>`
        : undefined,
    [isEnd ? 'end' : 'paused']: lines.some(Boolean) ? lines : undefined,
    passGrade: passGrade ?? undefined,
  };
}
