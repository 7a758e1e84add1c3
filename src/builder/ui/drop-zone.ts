// Places that take files, and what is said beside them.
import { html, nothing, type TemplateResult } from 'lit';
import { onDrop, picked, type Dropped } from '../intake/drop.js';
import type { Reports } from '../reports.js';
import { icon } from './icons.js';

export type Take = (files: Dropped[]) => unknown;

export function renderReport(reports: Reports, place: string): TemplateResult {
  const { news = [], problems = [], busy } = reports.at(place);
  const dismiss = ({ currentTarget }: Event): void => {
    (currentTarget as Element).closest('.report')?.parentElement?.querySelector<HTMLElement>('input, button')?.focus();
    reports.tell(place, { news });
  };
  return html`<div class="report" data-place=${place}>
    <div role="status" class=${busy ? 'busy' : ''}>${news.map((line) => html`<p>${line}</p>`)}</div>
    <div role="alert">
      ${
        problems.length
          ? html`<div class="trouble">
              <div>${problems.map((line) => html`<p>${line}</p>`)}</div>
              <button class="plain" aria-label="Dismiss this message" @click=${dismiss}>${icon('remove')}</button>
            </div>`
          : nothing
      }
    </div>
  </div>`;
}

/** Unseen, inside the label that stands for it. */
export function fileInput(accept: string, take: Take, { multiple = false, label = '' } = {}): TemplateResult {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.length) take([...input.files].map(picked));
    input.value = '';
  };
  return html`<input
    class="unseen"
    type="file"
    accept=${accept}
    aria-label=${label || nothing}
    ?multiple=${multiple}
    @change=${onChange}
  />`;
}

export interface Zone {
  /** Its name among the reports. */
  place: string;
  label: string;
  hint?: string;
  accept: string;
  multiple?: boolean;
  take: Take;
}

export function dropZone(reports: Reports, { place, label, hint, accept, multiple, take }: Zone): TemplateResult {
  const mark = (over: boolean) => (event: DragEvent) => (event.currentTarget as Element).classList.toggle('over', over);
  const takeSome: Take = (files) =>
    multiple || files.length === 1 ? take(files) : reports.tell(place, { problems: ['Drop just one file here.'] });
  const drop = (event: DragEvent): unknown => [mark(false)(event), onDrop(takeSome)(event)];
  return html`<div class="zone">
    <label class="drop" @dragover=${mark(true)} @dragleave=${mark(false)} @drop=${drop}>
      ${icon('file')}<span><b>${label}</b>${hint ? html`<small>${hint}</small>` : nothing}</span>
      ${fileInput(accept, takeSome, { multiple })}
    </label>
    ${renderReport(reports, place)}
  </div>`;
}
