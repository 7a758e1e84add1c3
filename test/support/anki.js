// Anki packages, made here after the schemas in ankitects/anki, so that the project ships none of anyone else's.
import { strToU8, zipSync } from 'fflate';
import { PbfWriter } from 'pbf';
import initSqlJs from 'sql.js';

const { Database } = await initSqlJs();
const BLOCK_BYTES = 128 * 1024;
const [RAW, REPEATED] = [0, 1];

export const BASIC = {
  name: 'Basic',
  fields: ['Front', 'Back'],
  question: '{{Front}}',
  answer: '{{FrontSide}}<hr id=answer>{{Back}}',
};
export const CLOZE = {
  name: 'Cloze',
  fields: ['Text', 'Back Extra'],
  question: '{{cloze:Text}}',
  answer: '{{cloze:Text}}<br>{{Back Extra}}',
};

/** A zstd frame that states no size, as Anki's. Node 20 has no packer, so its blocks are of the two plain kinds. */
function frame(blocks, windowBits = 21) {
  const pieces = blocks.flatMap(([kind, size, bytes], index) => {
    const header = Buffer.alloc(3);
    header.writeUIntLE((size << 3) | (kind << 1) | Number(index === blocks.length - 1), 0, 3);
    return [header, bytes];
  });
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, (windowBits - 10) << 3]), ...pieces]);
}

export function zstd(bytes) {
  const starts = Array.from({ length: Math.ceil(bytes.length / BLOCK_BYTES) || 1 }, (_, index) => index * BLOCK_BYTES);
  return frame(starts.map((at) => bytes.subarray(at, at + BLOCK_BYTES)).map((block) => [RAW, block.length, block]));
}

/** A few bytes that unpack to so many megabytes. */
export const zstdZeros = (megabytes, windowBits) =>
  frame(Array(megabytes * 8).fill([REPEATED, BLOCK_BYTES, Buffer.alloc(1)]), windowBits);

function protobuf(write) {
  const writer = new PbfWriter();
  write(writer);
  return writer.finish();
}

const TABLES = `CREATE TABLE notetypes (id integer PRIMARY KEY, name text);
  CREATE TABLE decks (id integer PRIMARY KEY, name text);
  CREATE TABLE fields (ntid integer, ord integer, name text, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
  CREATE TABLE templates (ntid integer, ord integer, name text, config blob, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
  CREATE UNIQUE INDEX idx_fields_name_ntid ON fields (name, ntid);`;
/** sql.js cannot make a table with Anki's own collation, so that is written in afterwards. */
const COLLATION = `PRAGMA writable_schema = ON;
  UPDATE sqlite_schema SET sql = replace(sql, 'name text', 'name text COLLATE unicase');`;

function collection(notes, isLatest, lastly = '') {
  const database = new Database();
  const insert = (table, ...values) => database.run(`INSERT INTO ${table} VALUES (${values.map(() => '?')})`, values);
  const numbered = (items) => new Map([...new Set(items)].map((item, index) => [item, 1_700_000_000_000 + index]));
  const types = numbered(notes.map(({ type = BASIC }) => type));
  const decks = numbered([...notes.map(({ deck = 'Default' }) => deck), 'Filtered']);
  database.run(`CREATE TABLE col (ver integer, models text, decks text);
    CREATE TABLE notes (id integer PRIMARY KEY, mid integer, flds text);
    CREATE TABLE cards (nid integer, ord integer, did integer, odid integer);`);
  notes.forEach(({ type = BASIC, deck = 'Default', cells, filtered }, id) => {
    insert('notes', id, types.get(type), cells.join('\x1f'));
    insert('cards', id, 0, decks.get(filtered ? 'Filtered' : deck), filtered ? decks.get(deck) : 0);
  });
  if (isLatest) {
    database.run(TABLES);
    insert('col', 18, '', '');
    for (const [name, id] of decks) insert('decks', id, name.replaceAll('::', '\x1f'));
    for (const [{ name, fields, question, answer }, id] of types) {
      insert('notetypes', id, name);
      fields.forEach((field, place) => insert('fields', id, place, field));
      const config = protobuf((writer) =>
        [question, answer].forEach((text, index) => writer.writeStringField(index + 1, text)),
      );
      insert('templates', id, 0, 'Card 1', config);
    }
  } else {
    const byId = (items, valueOf) =>
      JSON.stringify(Object.fromEntries([...items].map(([item, id]) => [id, valueOf(item)])));
    const model = ({ name, fields, question, answer }) => ({
      name,
      flds: fields.map((field) => ({ name: field })),
      tmpls: [{ qfmt: question, afmt: answer }],
    });
    insert(
      'col',
      11,
      byId(types, model),
      byId(decks, (name) => ({ name })),
    );
  }
  database.run(lastly + COLLATION);
  const bytes = database.export();
  database.close();
  return bytes;
}

/**
 * A note is `{ cells, type, deck, filtered }`. Versions 2 and 3 also have the collection that old Anki would open.
 * `entries` take the place of the ZIP file's own, and `sql` is run on the collection.
 */
export function apkg(notes, { version = 3, media = {}, entries = {}, sql } = {}) {
  const isLatest = version === 3;
  const packed = (data) => (isLatest ? zstd : Buffer.from)(typeof data === 'string' ? strToU8(data) : data);
  const names = Object.keys(media);
  const list = isLatest
    ? protobuf((writer) =>
        names.forEach((name) => writer.writeMessage(1, (_, entry) => entry.writeStringField(1, name))),
      )
    : JSON.stringify({ ...names });
  return zipSync({
    ...(isLatest && { meta: protobuf((writer) => writer.writeVarintField(1, version)) }),
    'collection.anki2': collection([{ cells: ['Please update to the latest Anki version', ''] }], false),
    [`collection.anki${['2', '21', '21b'][version - 1]}`]: packed(collection(notes, isLatest, sql)),
    media: packed(list),
    ...Object.values(media).map(packed),
    ...entries,
  });
}
