// The notes in an Anki collection, which is an SQLite database. See rslib/src/storage/ in ankitects/anki.
import initSqlJs, { type Database, type SqlJsStatic } from 'sql.js';
import { textIn } from './protobuf.js';

export interface NoteType {
  name: string;
  fields: string[];
  /** The templates of its first card, which name the fields that each side shows. */
  question: string;
  answer: string;
}

export interface Note {
  type: NoteType;
  /** As in `Spanish::Animals`. */
  deck: string;
  cells: string[];
}

/** Note types and decks, by id. */
interface Names {
  types: Map<number, NoteType>;
  decks: Map<number, string>;
}

/** Divides a note's fields, and the levels of a deck's name. */
const DIVIDER = '\x1f';
/** Before this schema, note types and decks were JSON in the table `col`. */
const FIRST_WITH_TABLES = 15;

/** SQLite reads no table whose collation it lacks, and `unicase` is Anki's own. A view could be a query without end. */
const PLAIN_TABLES_ONLY = `PRAGMA writable_schema = ON;
  DELETE FROM sqlite_schema WHERE type != 'table';
  UPDATE sqlite_schema SET sql = replace(sql, 'COLLATE unicase', '');
  PRAGMA writable_schema = RESET`;

/** sql.js would remember a failed download of its own, so it is handed the file. */
export async function loadSqlite(): Promise<SqlJsStatic> {
  const response = await fetch(new URL('sqlite.wasm', import.meta.url)).catch(() => undefined);
  const wasmBinary = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!wasmBinary) throw new Error('The reader for Anki packages did not load. Check the connection, and try again.');
  return initSqlJs({ wasmBinary });
}

function rowsOf<Row>(database: Database, query: string): Row[] {
  return (database.exec(query)[0]?.values ?? []) as Row[];
}

function namesInJson(database: Database): Names {
  type Model = { name: string; flds: { name: string }[]; tmpls: { qfmt?: string; afmt?: string }[] };
  const [[models, decks]] = rowsOf<[string, string]>(database, 'SELECT models, decks FROM col');
  const typeOf = ({ name, flds, tmpls: [first] }: Model): NoteType => ({
    name: String(name),
    fields: flds.map((field) => String(field.name)),
    question: String(first?.qfmt),
    answer: String(first?.afmt),
  });
  return {
    types: new Map(Object.entries<Model>(JSON.parse(models)).map(([id, model]) => [Number(id), typeOf(model)])),
    decks: new Map(Object.entries<Model>(JSON.parse(decks)).map(([id, { name }]) => [Number(id), String(name)])),
  };
}

function namesInTables(database: Database): Names {
  const named = (query: string): [id: number, name: string][] =>
    rowsOf<[number, unknown]>(database, query).map(([id, name]) => [id, String(name)]);
  const types = new Map<number, NoteType>(
    named('SELECT id, name FROM notetypes').map(([id, name]) => [id, { name, fields: [], question: '', answer: '' }]),
  );
  for (const [id, name] of named('SELECT ntid, name FROM fields ORDER BY ord')) types.get(id)?.fields.push(name);
  for (const [id, config] of rowsOf<[number, Uint8Array]>(database, 'SELECT ntid, config FROM templates WHERE ord = 0'))
    Object.assign(types.get(id) ?? {}, { question: textIn(config, 1), answer: textIn(config, 2) });
  const decks = named('SELECT id, name FROM decks');
  return { types, decks: new Map(decks.map(([id, name]) => [id, name.replaceAll(DIVIDER, '::')])) };
}

/** In the order that they were made, and no more than `most`. Throws if the database is damaged. */
export function notesIn({ Database }: SqlJsStatic, collection: Uint8Array, most: number): Note[] {
  const database = new Database(collection);
  try {
    database.exec(PLAIN_TABLES_ONLY);
    const [[schema]] = rowsOf<[number]>(database, 'SELECT ver FROM col');
    const { types, decks } = schema < FIRST_WITH_TABLES ? namesInJson(database) : namesInTables(database);
    // A note is in the deck of its first card, which comes last here. `odid` is the home of one in a filtered deck.
    const homes = new Map(
      rowsOf<[number, number]>(database, 'SELECT nid, iif(odid, odid, did) FROM cards ORDER BY ord DESC'),
    );
    const notes = rowsOf<[number, number, string]>(
      database,
      `SELECT id, mid, flds FROM notes ORDER BY id LIMIT ${most}`,
    );
    return notes.map(([id, typeId, fields]) => {
      const type = types.get(typeId);
      if (!type) throw new Error('a note has no note type');
      return { type, deck: decks.get(homes.get(id) as number) ?? 'Default', cells: String(fields).split(DIVIDER) };
    });
  } finally {
    database.close();
  }
}
