// Tables and inline styles, since mail programs agree on little else.
import type { SendMailOptions } from "nodemailer";
import type { Language } from "../../core/language.ts";
import type { Brand } from "../print/branding.ts";
import { colours, textColourOn } from "../print/colours.ts";
import type { Fact, Pass } from "../print/passes.ts";
import type { Enclosure } from "./enclosure.ts";
import { html, lines, type Markup } from "./html.ts";
import type { Message } from "./message.ts";

const en = {
  open: "See the details",
  colon: ": ",
  more: (count: number) => `The attached PDF has these, and ${count} more.`,
};

const wording: Record<Language, typeof en> = {
  en,
  "zh-CN": {
    open: "查看详情",
    colon: "：",
    more: (count) => `其余 ${count} 张请见附件 PDF。`,
  },
};

const fonts =
  "-apple-system,Segoe UI,Roboto,PingFang SC,Microsoft YaHei,Helvetica,Arial,sans-serif";
const small = `font-size:13px;color:${colours.muted}`;
const table = html`role="presentation" cellpadding="0" cellspacing="0" border="0"`;
const logoBox = { width: 180, height: 40 };

/** A message as text and as HTML, with the pictures and files that go with it. */
export function mailBody(
  message: Message,
  brand: Brand,
): Pick<SendMailOptions, "text" | "html" | "attachments"> {
  const { qrCodes = [], files = [] } = message.enclosure ?? {};
  // Some programs keep one picture for each id, across all the mails of a conversation.
  const idOf = (name: string): string => `${name}.${message.id}@rushgate`;
  const inline = (filename: string, bytes: Uint8Array) => ({
    filename,
    cid: idOf(filename),
    content: Buffer.from(bytes),
  });
  return {
    text: plainTextOf(message),
    html: pageOf(message, brand, (name) => `cid:${idOf(name)}`).source,
    attachments: [
      ...(brand.logo ? [inline("logo.jpg", brand.logo.jpeg)] : []),
      ...qrCodes.map((png, index) => inline(qrFileOf(index), png)),
      ...files,
    ],
  };
}

function qrFileOf(index: number): string {
  return `qr-${index + 1}.png`;
}

export function plainTextOf({ text, link, enclosure, language }: Message): string {
  const listed = (facts: readonly Fact[]): string[] =>
    facts.map((fact) => fact.join(wording[language].colon));
  const passes = enclosure?.passes;
  const paragraphs = [
    [text],
    passes ? [passes.title, passes.subtitle, ...listed(passes.facts)] : [],
    ...(passes?.each ?? []).map((pass) => [pass.caption, ...listed(pass.facts), pass.printedCode]),
    [passes?.advice],
    [link],
  ];
  return paragraphs
    .map((paragraph) => paragraph.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

type Source = (name: string) => string;

function pageOf(message: Message, brand: Brand, sourceOf: Source): Markup {
  const { language, subject, heading = subject, text, highlight, link, enclosure } = message;
  const { colour, seller, contact } = brand;
  const footer = [seller.name, seller.address, contact].filter(Boolean).join("\n");
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="only light">
<title>${subject}</title>
</head>
<body style="margin:0;background:${colours.backdrop}">
<table ${table} width="100%" style="background:${colours.backdrop}"><tr><td align="center" style="padding:24px 12px">
<table ${table} width="100%" style="max-width:560px;font:16px/1.5 ${fonts};color:${colours.text};text-align:left;word-break:break-word">
<tr><td style="background:${colours.paper};border-top:5px solid ${colour};border-radius:4px 4px 12px 12px;padding:24px">
${masthead(brand, sourceOf)}
<h1 style="margin:24px 0 8px;font-size:22px;line-height:1.3">${heading}</h1>
<p style="margin:0">${lines(text)}</p>
${highlight && html`<p style="margin:20px 0 0;padding:14px;border-radius:8px;background:${colours.backdrop};font-size:30px;font-weight:bold;letter-spacing:6px;text-align:center">${highlight}</p>`}
${enclosure && passesOf(enclosure, colour, language, sourceOf)}
${link && button(link, wording[language].open, colour)}
</td></tr>
<tr><td style="padding:16px 24px;${small};text-align:center">${lines(footer)}</td></tr>
</table>
</td></tr></table>
</body>
</html>`;
}

function masthead({ name, logo }: Brand, sourceOf: Source): Markup {
  const scale = logo ? Math.min(logoBox.width / logo.width, logoBox.height / logo.height) : 0;
  return html`<table ${table}><tr>
${logo && html`<td style="padding-right:12px"><img src="${sourceOf("logo.jpg")}" alt="" width="${Math.ceil(logo.width * scale)}" height="${Math.ceil(logo.height * scale)}" style="display:block"></td>`}
<td style="font-size:17px;font-weight:bold">${name}</td>
</tr></table>`;
}

function button(link: string, label: string, colour: string): Markup {
  return html`<table ${table} style="margin-top:24px"><tr><td style="background:${colour};border-radius:8px;padding:11px 22px">
<a href="${link}" style="color:${textColourOn(colour)};font-weight:bold;text-decoration:none">${label}</a>
</td></tr></table>`;
}

function passesOf(
  { passes, qrCodes }: Enclosure,
  colour: string,
  language: Language,
  sourceOf: Source,
): Markup {
  const { title, subtitle, facts, advice, each } = passes;
  const more = each.length - qrCodes.length;
  return html`<table ${table} width="100%" style="margin-top:24px;border:1px solid ${colours.line};border-radius:12px">
<tr><td style="background:${colour};color:${textColourOn(colour)};border-radius:11px 11px 0 0;padding:18px 20px">
<h2 style="margin:0;font-size:20px;line-height:1.3">${title}</h2>${subtitle}
</td></tr>
<tr><td style="padding:14px 20px">${factTable(facts)}</td></tr>
${each.slice(0, qrCodes.length).map((pass, index) => passRow(pass, sourceOf(qrFileOf(index))))}
</table>
${more > 0 && html`<p style="margin:16px 0 0;font-weight:bold">${wording[language].more(more)}</p>`}
<p style="margin:12px 0 0;${small}">${advice}</p>`;
}

function passRow({ caption, facts, printedCode }: Pass, source: string): Markup {
  return html`<tr><td style="border-top:1px dashed ${colours.line};padding:14px 20px 20px">
<h3 style="margin:0 0 4px;${small}">${caption}</h3>
${factTable(facts)}
<p style="margin:4px 0 0;text-align:center;font:bold 16px Menlo,Consolas,monospace"><img src="${source}" alt="" width="203" height="203"><br>${printedCode}</p>
</td></tr>`;
}

function factTable(facts: readonly Fact[]): Markup {
  const rows = facts.map(
    ([label, value]) =>
      html`<tr valign="baseline"><td width="84" style="padding:2px 0;${small}">${label}</td><td style="padding:2px 0;font-weight:bold">${value}</td></tr>`,
  );
  return html`<table ${table} width="100%">${rows}</table>`;
}
