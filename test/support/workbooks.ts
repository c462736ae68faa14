import { zipSync } from "fflate";

const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Indexes of the styles that every workbook made here has. */
export const styles = { date: 1, chineseDate: 2, padded: 3, euros: 4, yuan: 5 };

const stylesXml = `<styleSheet><numFmts>
<numFmt numFmtId="164" formatCode="yyyy&quot;年&quot;m&quot;月&quot;d&quot;日&quot;"/>
<numFmt numFmtId="165" formatCode="000"/>
<numFmt numFmtId="166" formatCode="#,##0.00\\ [$€-407]"/>
<numFmt numFmtId="167" formatCode="[$¥-804]#,##0.00_);[Red]\\([$¥-804]#,##0.00\\)"/>
</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>
${[0, 22, 164, 165, 166, 167].map((id) => `<xf numFmtId="${id}"/>`).join("")}
</cellXfs></styleSheet>`;

function related(parts) {
  const list = parts.map(
    ([type, target], index) =>
      `<Relationship Id="r${index}" Type="${relationships}/${type}" Target="${target}"/>`,
  );
  return `<Relationships>${list.join("")}</Relationships>`;
}

/**
 * An xlsx file. Each sheet is `{ name, rows, state, after }`. A row is its cells or its XML; a cell
 * is a string, a number, `{ number, style }`, `{ xml }` or undefined.
 */
export function workbook(sheets, { properties = "", strings = [] } = {}) {
  const shared = [...strings];
  function cellXml(cell, reference) {
    if (cell === undefined) return "";
    if (cell.xml) return cell.xml;
    if (typeof cell !== "string") {
      return `<c r="${reference}" s="${cell.style ?? 0}"><v>${cell.number ?? cell}</v></c>`;
    }
    const index =
      shared.push(`<t>${cell.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t>`) - 1;
    return `<c r="${reference}" t="s"><v>${index}</v></c>`;
  }
  function rowXml(row, index) {
    if (typeof row === "string") return row;
    const cells = row.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (index + 1)));
    return `<row r="${index + 1}">${cells.join("")}</row>`;
  }
  const files = {};
  const listed = sheets.map(({ name = "Sheet1", rows, state = "visible", after = "" }, index) => {
    files[`xl/worksheets/${index}.xml`] =
      `<worksheet><sheetData>${rows.map(rowXml).join("")}</sheetData>${after}</worksheet>`;
    return `<sheet name="${name}" state="${state}" r:id="r${index}"/>`;
  });
  return zip({
    ...files,
    "_rels/.rels": related([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns:r="${relationships}"><workbookPr ${properties}/><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": related([
      ...sheets.map((_, index) => ["worksheet", `worksheets/${index}.xml`]),
      ["styles", "/xl/styles.xml"],
      ["sharedStrings", "sharedStrings.xml"],
    ]),
    "xl/styles.xml": stylesXml,
    "xl/sharedStrings.xml": `<sst>${shared.map((text) => `<si>${text}</si>`).join("")}</sst>`,
  });
}

export function zip(files) {
  const entries = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
}
