import { MESSAGES } from './chinese-messages';

/** A longer one holds a user's text, and is not worth the search. */
const LONGEST = 2000;

const JOINTS = { '; ': '；', ': ': '：' };

function patternOf(template: string): RegExp {
  const parts = template.split('{}').map((part) => part.replace(/[.*+?^$()|[\]\\]/g, '\\$&'));
  // What stands first is a name or a point, and never the clauses before this one.
  return new RegExp(
    `^${parts.join('(.*?)').replace(/^\(\.\*\?\)/, "('.*'|(?:(?![:;] ).)*?)")}$`,
    's',
  );
}

/** Those with more words of their own come first. */
const TEMPLATES = Object.entries(MESSAGES)
  .sort(([a], [b]) => b.length - a.length)
  .map(([english, chinese]) => ({ english, chinese, pattern: patternOf(english) }));

function byTemplate(message: string): string | null {
  for (const { english, chinese, pattern } of TEMPLATES) {
    const values = pattern.exec(message)?.slice(1);
    if (!values) continue;
    const isQuoted = english.split('{}').map((before) => before.endsWith("'"));
    const words = values.map((value, i) => (isQuoted[i] ? value : causeInChinese(value)));
    return chinese.replaceAll('{}', () => words.shift() ?? '');
  }
  return null;
}

/** A message of the server's, clause by clause. Names, and what is not known, stay as they are. */
export function causeInChinese(message: string): string {
  if (message.length > LONGEST) return message;
  const whole = byTemplate(message);
  if (whole !== null) return whole;
  const [, first, joint, rest] = /^(.*?)([:;] )(.*)$/s.exec(message) ?? [];
  if (first === undefined || rest === undefined) return message;
  return causeInChinese(first) + JOINTS[joint === '; ' ? joint : ': '] + causeInChinese(rest);
}
