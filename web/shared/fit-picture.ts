const maxBytes = 2 * 1024 * 1024;
const maxSidePixels = 1600;
const servedTypes = ["image/jpeg", "image/png", "image/webp", "image/gif"];

/** The bytes to upload, scaled down if need be. Nothing if the browser cannot read the picture. */
export async function fitPicture(file: File): Promise<ArrayBuffer | undefined> {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return undefined;
  try {
    const side = Math.max(picture.width, picture.height);
    // Redrawing a GIF would stop it moving.
    const isSmall = file.size <= maxBytes && (side <= maxSidePixels || file.type === "image/gif");
    if (isSmall && servedTypes.includes(file.type)) return await file.arrayBuffer();

    // JPEG would turn a logo's transparent parts black.
    const type = file.type === "image/jpeg" ? file.type : "image/webp";
    for (let scale = Math.min(1, maxSidePixels / side); ; scale *= 0.7) {
      const redrawn = await redraw(picture, scale, type);
      if (!redrawn || redrawn.size <= maxBytes) return await redrawn?.arrayBuffer();
    }
  } finally {
    picture.close();
  }
}

function redraw(picture: ImageBitmap, scale: number, type: string): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext("2d");
  if (!context) return Promise.resolve(null);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, type, 0.85));
}
