/** One spelling for codes that differ only in case, spaces or the width of their characters. */
export function plainCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .toUpperCase();
}

export function isPromoCode(plain: string): boolean {
  return /^\P{Cc}{1,64}$/u.test(plain);
}
