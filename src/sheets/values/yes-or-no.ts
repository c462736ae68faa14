/** Nothing for a word that is neither. */
export function readYesOrNo(word: string): boolean | undefined {
  if (/^(yes|y|true|1|是|✓|√)$/i.test(word)) return true;
  return /^(no|n|false|0|否)$/i.test(word) ? false : undefined;
}
