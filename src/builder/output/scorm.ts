// A SCORM 1.2 package: the game's page, and a manifest that names it.
import { strToU8, zipSync } from 'fflate';
import { titleOf, type Game } from '../../player/game.js';
import { pageOf } from './page.js';

/** As the standard's schema has it. */
const LONGEST_TITLE = 200;

function xmlText(text: string): string {
  const allowed = [...text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')].slice(0, LONGEST_TITLE).join('');
  return new XMLSerializer().serializeToString(new Text(allowed));
}

function manifestOf(game: Game): string {
  const title = `<title>${xmlText(titleOf(game))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${game.id}" version="1.0" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="game" identifierref="page">${title}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`;
}

export async function packageOf(game: Game): Promise<Blob> {
  const page = new Uint8Array(await (await pageOf(game, { scorm: true })).arrayBuffer());
  const bytes = zipSync({ 'imsmanifest.xml': strToU8(manifestOf(game)), 'index.html': page }, { level: 3 });
  return new Blob([bytes as BlobPart], { type: 'application/zip' });
}
