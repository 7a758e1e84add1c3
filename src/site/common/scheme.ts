import { keep } from './choices.js';

/** The button that turns the site light or dark. Back at the system's scheme, the site follows the system again. */
export function offerSchemes(button: HTMLElement): void {
  const { dataset } = document.documentElement;
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  const isDark = (): boolean => (dataset.scheme ? dataset.scheme === 'dark' : systemIsDark.matches);
  const show = (): void => button.setAttribute('aria-pressed', String(isDark()));

  button.addEventListener('click', () => {
    const wantsDark = !isDark();
    const other = wantsDark ? 'dark' : 'light';
    dataset.scheme = wantsDark === systemIsDark.matches ? '' : other;
    keep('scheme', dataset.scheme);
    show();
  });
  systemIsDark.addEventListener('change', show);
  show();
}
