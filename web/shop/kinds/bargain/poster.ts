import type { Invitation } from "./invitation.ts";

const width = 750;
const margin = 48;
const pictureHeight = 470;
const wordsHeight = 250;
const codeSide = 380;
const captionHeight = 90;

type Pen = CanvasRenderingContext2D;

/** A PNG as a data URL, which unlike a blob's can be saved by a long press inside WeChat. */
export async function paintPoster(invitation: Invitation, caption: string): Promise<string> {
  const { title, description, link, imageUrl } = invitation;
  const [{ toCanvas }, picture] = await Promise.all([import("qrcode"), loadPicture(imageUrl)]);
  const code = await toCanvas(link, { width: codeSide });
  const top = picture ? pictureHeight : margin;
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = top + wordsHeight + codeSide + captionHeight;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw.");
  const style = getComputedStyle(document.body);
  const write = (text: string, size: number, colour: string, y: number, lineCount = 1): void => {
    pen.font = `600 ${size}px ${style.fontFamily}`;
    pen.fillStyle = style.getPropertyValue(colour);
    const lines = wrap(pen, text, lineCount);
    lines.forEach((line, index) => {
      pen.fillText(line, width / 2, y + (index - (lines.length - 1) / 2) * size * 1.3);
    });
  };

  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, canvas.height);
  if (picture) cover(pen, picture);
  pen.textAlign = "center";
  write(title, 44, "--ink", top + 110, 2);
  write(description, 34, "--brand", top + 215);
  pen.drawImage(code, (width - codeSide) / 2, top + wordsHeight);
  write(caption, 30, "--muted", top + wordsHeight + codeSide + 30);
  return canvas.toDataURL("image/png");
}

/** A poster is still of use without its picture. */
function loadPicture(url: string | undefined): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    if (url === undefined) return resolve(undefined);
    const picture = new Image();
    picture.onload = () => resolve(picture);
    picture.onerror = () => resolve(undefined);
    picture.src = url;
  });
}

function cover(pen: Pen, picture: HTMLImageElement): void {
  const scale = Math.min(picture.width / width, picture.height / pictureHeight);
  const [across, down] = [width * scale, pictureHeight * scale];
  const [left, top] = [(picture.width - across) / 2, (picture.height - down) / 2];
  pen.drawImage(picture, left, top, across, down, 0, 0, width, pictureHeight);
}

/** Breaks between Latin words, or anywhere in other scripts. What does not fit ends in an ellipsis. */
function wrap(pen: Pen, text: string, lineCount: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const piece of text.match(/[!-~]{1,16}|./gsu) ?? []) {
    if (pen.measureText(line + piece).width <= width - 2 * margin) line += piece;
    else if (lines.length + 1 === lineCount) return [...lines, `${line.trim()}…`];
    else {
      lines.push(line.trim());
      line = piece;
    }
  }
  return [...lines, line.trim()];
}
