/** What people call each encoding, by the API's name for it. */
export const encodingNames: Readonly<Record<string, string>> = {
  "utf-8": "UTF-8",
  "utf-16-le": "UTF-16LE",
  "utf-16-be": "UTF-16BE",
  gb18030: "GBK / GB18030",
  big5: "Big5",
  cp932: "Shift_JIS",
  cp949: "EUC-KR",
  cp874: "Windows-874",
  ...Object.fromEntries(
    Array.from({ length: 8 }, (_, digit) => [`windows-125${digit}`, `Windows-125${digit}`]),
  ),
  cp1258: "Windows-1258",
};

export function encodingName(encoding: string): string {
  return encodingNames[encoding] ?? encoding;
}
