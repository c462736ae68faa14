/** Where to go after signing in: the path asked for if it is on this site, and else the front page. */
export function returnPath(asked: unknown): string {
  if (typeof asked !== "string" || !asked.startsWith("/")) return "/";
  try {
    // The fragment is left behind, since it could carry someone else's token.
    const { origin, pathname, search } = new URL(asked, location.origin);
    return origin === location.origin && !pathname.startsWith("//") ? pathname + search : "/";
  } catch {
    return "/";
  }
}
