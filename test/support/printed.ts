// Reads mails and PDFs as a person or a scanner would.
import { execFileSync } from "node:child_process";
import photon from "@silvia-odwyer/photon-node";
import jsQR from "jsqr";

function scanPicture(bytes) {
  const image = photon.PhotonImage.new_from_byteslice(bytes);
  const pixels = new Uint8ClampedArray(image.get_raw_pixels());
  const found = jsQR(pixels, image.get_width(), image.get_height());
  image.free();
  return found?.data;
}

export const fileOf = ({ attachments }, extension) =>
  attachments.find(({ filename }) => filename.endsWith(extension))?.content;

/** The pictures that a mail's HTML shows, in its order. */
export const picturesIn = ({ html, attachments }) =>
  Array.from(html.matchAll(/src="cid:([^"]+)"/g), ([, id]) =>
    attachments.find(({ cid }) => cid === id),
  );

export const codesIn = (mail) =>
  picturesIn(mail)
    .filter(({ contentType }) => contentType === "image/png")
    .map(({ content }) => scanPicture(content));

export const countPages = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\n/g).length;

/** These two need poppler-utils. */
export const textOfPages = (pdf) =>
  execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" })
    .replace(/[ \n]+/g, " ")
    .split("\f")
    .slice(0, -1);

export const scanPage = (pdf, page) =>
  scanPicture(
    execFileSync("pdftoppm", ["-png", "-r", "60", "-f", `${page}`, "-l", `${page}`, "-"], {
      input: pdf,
    }),
  );
