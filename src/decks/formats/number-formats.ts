// read-excel-file gives a number's value and not its format, so 50% would be 0.5. Here they are written out first.
import SSF from 'ssf';

/** Excel shows these dates in the reader's own way. A deck must read the same for all. */
const LOCAL_DATES: Record<string, string | undefined> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd h:mm' };
const ENTITIES: Record<string, string> = { quot: '"', apos: "'", lt: '<', gt: '>', amp: '&' };
const NUMBER_CELL =
  /<((?:\w+:)?c) ([^<>]*[^<>/])>(?:<(?:\w+:)?f\b[^<>]*>(?:[^<]*<\/(?:\w+:)?f>)?)?<((?:\w+:)?v)>([^<]+)</g;

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\b${name}="([^"]*)"`)
    .exec(tag)?.[1]
    .replace(/&(quot|apos|lt|gt|amp);/g, (_, key) => ENTITIES[key]);
}

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(\\w+:)?${name}\\b(?:[^<>"]|"[^"<]*")*>`, 'g')) ?? [];
}

/** Returns a function that rewrites a sheet's numbers as the text that its cells show. */
export function numberShower(styles: string, workbook: string): (sheet: string) => string {
  const codes = new Map(
    tagsIn(styles, 'numFmt').map((tag) => [attribute(tag, 'numFmtId'), attribute(tag, 'formatCode')]),
  );
  const formats = tagsIn(styles.split('cellXfs')[1] ?? '', 'xf').map((tag) => {
    const id = attribute(tag, 'numFmtId') ?? '0';
    return codes.get(id) ?? LOCAL_DATES[id] ?? Number(id);
  });
  const date1904 = /date1904="(1|true)"/.test(workbook);

  function shown(value: string, style: string | undefined): string {
    try {
      return SSF.format(formats[Number(style ?? 0)] ?? 0, Number(value), { date1904 });
    } catch {
      // A format that the library does not know.
      return value;
    }
  }

  return (sheet) =>
    sheet.replace(NUMBER_CELL, (whole, cell: string, attributes: string, holder: string, value: string) => {
      if ((attribute(attributes, 't') ?? 'n') !== 'n') return whole;
      const text = shown(value, attribute(attributes, 's')).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      return `<${cell} ${attributes.replace(/\bt="n"/, '')} t="str"><${holder}>${text}<`;
    });
}
