/** Stirs a word so that every input bit affects every output bit. */
export function mix(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

export function codeOf(text: string): number {
  let code = text.length;
  for (let at = 0; at < text.length; at++) code = mix(code + text.charCodeAt(at));
  return code;
}

/** Two words as sixteen hexadecimal digits. */
export function hex(high: number, low: number): string {
  const digits = (word: number): string => (word >>> 0).toString(16).padStart(8, '0');
  return digits(high) + digits(low);
}
