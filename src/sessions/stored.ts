// What the stored formats share.

/** Why stored text must not be written over without asking. */
export type Unreadable = 'damaged' | 'newer';

export type Json = Partial<Record<string, unknown>>;

export function isRecord(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
