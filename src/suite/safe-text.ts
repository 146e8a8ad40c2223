function hex(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0');
}

/** Shows control characters, other than tabs and line breaks, as `\x1b`. */
export function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]/gu, (character) => `\\x${hex(character, 2)}`);
}

/** Text from a game or a file, such that it cannot steer a terminal or pass for a command to a CI service. */
export function safeText(text: string): string {
  return withoutControls(text)
    .replace(/^([^\S\n]*):(?=:[\w-].*::)/gm, '$1\\:')
    .replace(/#(?=#(?:vso|teamcity)?\[)/g, '#\\');
}

/** JSON with the same value, and as safe to print as `safeText`. */
export function safeJson(value: unknown): string {
  const risky = /[\x7f-\x9f]|#(?=#(?:vso|teamcity)?\[)/g;
  return `${JSON.stringify(value, null, 2).replace(risky, (character) => `\\u${hex(character, 4)}`)}\n`;
}
