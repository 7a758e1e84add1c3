import { PbfReader } from 'pbf';

/** Each value that a message has for the field with this number. */
function valuesIn<Value>(message: Uint8Array, field: number, read: (reader: PbfReader) => Value): Value[] {
  return new PbfReader(message).readFields<Value[]>((tag, values, reader) => {
    if (tag === field) values.push(read(reader));
  }, []);
}

export function numberIn(message: Uint8Array, field: number): number {
  return valuesIn(message, field, (reader) => reader.readVarint())[0] ?? 0;
}

export function textIn(message: Uint8Array, field: number): string {
  return valuesIn(message, field, (reader) => reader.readString())[0] ?? '';
}

export function messagesIn(message: Uint8Array, field: number): Uint8Array[] {
  return valuesIn(message, field, (reader) => reader.readBytes());
}
