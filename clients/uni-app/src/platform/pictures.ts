import { toUint8Array } from "js-base64";
import { channel } from "./channel.ts";

export interface Picture {
  /** For showing it. */
  readonly path: string;
  readonly bytes: ArrayBuffer;
}

/** The server's limit, which most cameras exceed. */
const maxBytes = 2 * 1024 * 1024;
const shrunkWidth = 1600;
const quality = 80;

/** From the camera or the album. `null` if the person backs out; rejects if it cannot be read. */
export async function choosePicture(): Promise<Picture | null> {
  const path = await choosePath();
  if (path === null) return null;
  const bytes = await readBytes(path);
  return { path, bytes: bytes.byteLength > maxBytes ? await readBytes(await shrink(path)) : bytes };
}

function choosePath(): Promise<string | null> {
  return new Promise((resolve, reject) => {
    const fail = ({ errMsg }: { errMsg: string }): void =>
      /cancel/i.test(errMsg) ? resolve(null) : reject(new Error(errMsg));
    const options = { count: 1, sizeType: ["compressed"], fail };
    if (channel === "mp-weixin") {
      // WeChat no longer maintains chooseImage.
      uni.chooseMedia({
        ...options,
        mediaType: ["image"],
        success: ({ tempFiles }) => resolve(tempFiles[0]?.tempFilePath ?? null),
      });
    } else {
      uni.chooseImage({
        ...options,
        success: ({ tempFilePaths }) => resolve(tempFilePaths[0] ?? null),
      });
    }
  });
}

async function readBytes(path: string): Promise<ArrayBuffer> {
  if (channel === "h5") return (await fetch(path)).arrayBuffer();
  const base64 = await (channel === "app" ? readInApp(path) : readInWechat(path));
  // By way of text, since a buffer from the native side can fail `instanceof ArrayBuffer`.
  return new Uint8Array(toUint8Array(base64)).buffer;
}

function readInWechat(filePath: string): Promise<string> {
  return new Promise((resolve, fail) =>
    uni.getFileSystemManager().readFile({
      filePath,
      encoding: "base64",
      success: ({ data }) => resolve(String(data)),
      fail,
    }),
  );
}

function readInApp(path: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const read = (file: PlusIoFile): void => {
      const reader = new (plus.io.FileReader as unknown as new () => PlusIoFileReader)();
      reader.onload = (event) => {
        const { result } = event.target as unknown as { result: string };
        resolve(result.slice(result.indexOf(",") + 1));
      };
      reader.onerror = reject;
      reader.readAsDataURL(file);
    };
    plus.io.resolveLocalFileSystemURL(
      path,
      (entry) => (entry as unknown as PlusIoFileEntry).file(read, reject),
      reject,
    );
  });
}

async function shrink(src: string): Promise<string> {
  if (channel === "h5") return shrinkInBrowser(src);
  return new Promise((resolve, fail) =>
    uni.compressImage({
      src,
      quality,
      compressedWidth: shrunkWidth,
      success: ({ tempFilePath }) => resolve(tempFilePath),
      fail,
    }),
  );
}

/** uni.compressImage does not exist on H5. */
async function shrinkInBrowser(src: string): Promise<string> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const scale = Math.min(1, shrunkWidth / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw the picture.");
  // JPEG would make what is transparent black.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", quality / 100);
}
