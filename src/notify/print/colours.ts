/** Mails and PDFs share these, beside the shop's own colour. */
export const colours = {
  text: "#1c1d21",
  muted: "#5f636b",
  line: "#d9dbe0",
  backdrop: "#f3f4f6",
  paper: "#ffffff",
};

/** Black or white, whichever has more contrast with this `#rrggbb`, as WCAG reckons it. */
export function textColourOn(background: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const level = Number.parseInt(background.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  }, 0);
  return (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05) ? "#000000" : "#ffffff";
}
