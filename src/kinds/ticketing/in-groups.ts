/** Groups of four are easier to read out. Excel would also round eighteen digits in a row, and drop leading zeros. */
export function inGroups(text: string): string {
  return text.replace(/.{4}(?=.)/g, "$& ");
}
