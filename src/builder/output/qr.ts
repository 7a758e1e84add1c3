import { encode } from 'uqr';

/** The largest code holds 2,953 characters, but one that full is too fine to scan from across a room. */
export const LONGEST_QR_TEXT = 2000;
const PIXELS_PER_DOT = 8;

/** A PNG as a data URL, since that can be saved or pasted into a worksheet. */
export function qrPicture(text: string): string {
  const { data, size } = encode(text, { ecc: 'L', border: 4 });
  const side = size * PIXELS_PER_DOT;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(PIXELS_PER_DOT, PIXELS_PER_DOT);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, size, size);
  context.fillStyle = '#000';
  data.forEach((dots, y) => dots.forEach((dark, x) => dark && context.fillRect(x, y, 1, 1)));
  return canvas.toDataURL();
}
