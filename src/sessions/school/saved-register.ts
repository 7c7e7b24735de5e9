// Checks a class that comes from storage or from a file.
import { isWhole } from '../../model/settings.js';
import { isRecord } from '../store.js';
import { isListOf, isString } from './checks.js';
import type { Entry, Pupil, Register, Week } from './register.js';

const isCount = (value: unknown): boolean => isWhole(value, 0, Number.MAX_SAFE_INTEGER);

export function isRegister(value: unknown): value is Register {
  if (!isRecord(value) || !isRecord(value.backedUp)) return false;
  const { pupils, weeks, entries, backedUp } = value;
  return (
    isListOf(pupils, isPupil) &&
    isListOf(weeks, isWeek) &&
    isListOf(entries, isEntry) &&
    [backedUp.at, backedUp.changes].every(isCount)
  );
}

export function isPupil(value: unknown): value is Pupil {
  return (
    isRecord(value) &&
    isCount(value.id) &&
    isListOf(value.names, isString) &&
    value.names.length > 0 &&
    isListOf(value.senders, isString)
  );
}

function isWeek(value: unknown): value is Week {
  return isRecord(value) && [value.id, value.code, value.heading].every(isString);
}

function isEntry(value: unknown): value is Entry {
  if (!isRecord(value)) return false;
  const { code, week, pupil, name, sender, startedAt, attempt, marks, ms, timeFactor, missed } = value;
  return (
    [code, week, name, sender, marks].every(isString) &&
    [pupil, startedAt, attempt, ms].every(isCount) &&
    typeof timeFactor === 'number' &&
    (value.unanswered === undefined || Array.isArray(value.unanswered)) &&
    isListOf(missed, isString)
  );
}
