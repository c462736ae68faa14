const visible = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}]/u;

/** Spaces of any width, and the marks that take up none, look like an empty field. */
export function hasVisibleText(text: string): boolean {
  return visible.test(text);
}
