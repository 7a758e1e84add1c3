const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
context.globalCompositeOperation = 'copy';

/** A CSS colour as bytes of red, green, blue and alpha, however the browser has written it. */
export function bytesOf(colour) {
  const mixed = /^color\(srgb ([\d. ]+?)(?: \/ ([\d.]+))?\)$/.exec(colour);
  // Firefox 115's canvas does not read color().
  context.fillStyle = mixed ? `rgba(${mixed[1].split(' ').map((share) => share * 255)},${mixed[2] ?? 1})` : colour;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

export function luminance(colour) {
  const [red, green, blue] = bytesOf(colour).map((byte) =>
    byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Of an element's text, against its own background unless another is given. */
export function contrastOf(element, background = getComputedStyle(element).backgroundColor) {
  return contrastBetween(getComputedStyle(element).color, background);
}

/** Whether a colour is solid, and neither white, black nor grey. */
export function isColourful(colour) {
  const [red, green, blue, alpha] = bytesOf(colour);
  return alpha === 255 && Math.max(red, green, blue) - Math.min(red, green, blue) > 30;
}

/** The colour that is seen behind an element's text: its own background over its ancestors', on a white page. */
export function groundOf(element) {
  const layers = [];
  for (let each = element; each; each = each.parentElement)
    layers.unshift(bytesOf(getComputedStyle(each).backgroundColor));
  const over = (under, [red, green, blue, alpha]) =>
    [red, green, blue].map((byte, index) => (byte * alpha + under[index] * (255 - alpha)) / 255);
  return `rgb(${layers.reduce(over, [255, 255, 255])})`;
}

/** Each text on show in an element whose contrast is under `least`. A disabled button's is exempt. */
export function faintTexts({ shadowRoot }, least = 4.5) {
  const hasWords = ({ childNodes }) =>
    [...childNodes].some(({ nodeType, data }) => nodeType === 3 && /[\p{L}\d]/u.test(data));
  const faint = [];
  for (const each of shadowRoot.querySelectorAll('.frame *')) {
    if (!hasWords(each) || !each.getClientRects().length || each.closest(':disabled, .unseen, [inert]')) continue;
    if (each.closest('[part~=hub]') && !each.matches('button')) continue;
    let opacity = 1;
    for (let around = each; around; around = around.parentElement) opacity *= getComputedStyle(around).opacity;
    const ground = groundOf(each);
    const [ink, paper] = [getComputedStyle(each).color, ground].map(bytesOf);
    const seen = `rgb(${[0, 1, 2].map((index) => ink[index] * opacity + paper[index] * (1 - opacity))})`;
    const ratio = contrastBetween(seen, ground);
    if (ratio < least) faint.push(`${each.textContent.trim()}: ${ratio.toFixed(2)}`);
  }
  return faint;
}

export function contrastBetween(...colours) {
  const [one, other] = colours.map((colour) => luminance(colour) + 0.05);
  return Math.max(one / other, other / one);
}

/** How far apart two colours are in sRGB, from 0 to 441. */
export function distance(one, other) {
  const [from, to] = [one, other].map(bytesOf);
  return Math.hypot(...[0, 1, 2].map((index) => from[index] - to[index]));
}
