import { html, type TemplateResult } from 'lit';
import { copyText } from '../../site/copy-text.js';

const LONGEST_SHOWN = 1200;

function abridged(code: string): string {
  const shown = code.replace(/(data:[\w/+.-]+;base64,)[\w+/=]+/g, '$1…');
  return shown.length > LONGEST_SHOWN ? `${shown.slice(0, LONGEST_SHOWN)}…\n(Copying takes all of it.)` : shown;
}

/** Shows the start of a link or markup, with a button that copies all of it. */
export function codeBox(name: string, code: string, looks: '' | 'one-line' | 'whole' = ''): TemplateResult {
  const copy = ({ currentTarget }: Event): unknown => copyText(code, currentTarget as HTMLElement);
  return html`<div class="code ${looks}">
    <pre>${looks ? code : abridged(code)}</pre>
    <button @click=${copy}>Copy the ${name}</button>
  </div>`;
}
