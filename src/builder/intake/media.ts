// Pictures and sounds as data URLs. Each is opened first, so that a broken one never gets into a game.
import { fieldFor } from '../../internal/decks.js';
import { loadMusic } from '../../internal/music.js';
import type { Medium } from '../../player/rows.js';
import { sizeOf } from '../words.js';
import { isCutOff } from './cut-off.js';

/** Sharp on the largest card of a high-density screen. */
const LONGEST_SIDE = 480;
const MEGABYTE = 1024 * 1024;
const MEGABYTES_ALLOWED = { drawing: 2, sound: 30 };

export function mediumOf({ name, type }: File): Medium | undefined {
  const field = fieldFor(name);
  if (type.startsWith('audio/') || field === 'audio') return 'audio';
  return type.startsWith('image/') || field === 'image' || /\.hei[cf]$/i.test(name) ? 'image' : undefined;
}

function dataUrl(content: Blob, type: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([content], { type }));
  });
}

function checkSize({ size }: Blob, name: string, megabytes = Infinity): void {
  if (!size) throw new Error(`${name} is empty.`);
  if (size > megabytes * MEGABYTE)
    throw new Error(`${name} has ${sizeOf(size)}, which is more than the limit of ${megabytes} MB.`);
}

async function drawingUrl(drawing: Blob): Promise<string> {
  const src = await dataUrl(drawing, 'image/svg+xml');
  await new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src }));
  return src;
}

async function scaledUrl(photo: Blob): Promise<string> {
  const bitmap = await createImageBitmap(photo);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.toDataURL(photo.type === 'image/jpeg' ? 'image/jpeg' : 'image/webp', 0.85);
}

export async function pictureUrl(picture: Blob, name: string): Promise<string> {
  const isDrawing = picture.type === 'image/svg+xml' || /\.svg$/i.test(name);
  checkSize(picture, name, isDrawing ? MEGABYTES_ALLOWED.drawing : undefined);
  return (isDrawing ? drawingUrl(picture) : scaledUrl(picture)).catch(() => {
    throw new Error(`${name} is damaged, or not a picture that this browser can show. Save it again as JPEG or PNG.`);
  });
}

export async function openSound(sound: Blob, name: string): Promise<{ url: string; decoded: AudioBuffer }> {
  checkSize(sound, name, MEGABYTES_ALLOWED.sound);
  const decoded = await (await loadMusic()).loadTrack(new Response(sound)).catch(() => {
    throw new Error(`${name} is damaged, or not a sound that this browser can play. Save it again as MP3.`);
  });
  if (isCutOff(new Uint8Array(await sound.arrayBuffer())))
    throw new Error(`${name} is cut off: only its start is there. Download or copy it again.`);
  // Browsers go by a sound's content, but a game takes only an address that says that it is a sound.
  const type = /^(audio|video)\//.test(sound.type) ? sound.type : 'audio/mpeg';
  return { url: await dataUrl(sound, type), decoded };
}

export async function mediaUrl(medium: Medium, content: Blob, name: string): Promise<string> {
  return medium === 'image' ? pictureUrl(content, name) : (await openSound(content, name)).url;
}
