import { html, type TemplateResult } from 'lit';

/** A field for a key, which a class may be watching. */
export function secretForm(
  { label, hint }: { label: string; hint: string },
  action: string,
  take: (text: string) => unknown,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    take(((event.target as HTMLFormElement).elements[0] as HTMLInputElement).value);
  };
  return html`<form class="field" @submit=${submit}>
    <label for="secret">${label}</label>
    <div class="with-button">
      <input id="secret" type="password" autocomplete="current-password" aria-describedby="secret-hint" />
      <button class="main">${action}</button>
    </div>
    <small id="secret-hint">${hint}</small>
  </form>`;
}
