import { expect, test, vi } from "vitest";
import { startOn } from "./fake-uni.ts";

const files = {
  small: Buffer.from([0xff, 0xd8, 0, 0xfe]),
  large: Buffer.alloc(2 * 1024 * 1024 + 1),
  shrunk: Buffer.from([1, 2, 3]),
};

class FileReader {
  readAsDataURL(file) {
    this.onload({ target: { result: `data:image/jpeg;base64,${file.toString("base64")}` } });
  }
}

async function choose(target, path, errMsg) {
  const chooser = (answer) => (options) =>
    errMsg ? options.fail({ errMsg }) : options.success(answer);
  const inWechat = {
    chooseMedia: chooser({ tempFiles: [{ tempFilePath: path }] }),
    getFileSystemManager: () => ({
      readFile: ({ filePath, encoding, success }) =>
        success({ data: files[filePath].toString(encoding) }),
    }),
  };
  startOn(target, {
    ...(target === "app" ? { chooseImage: chooser({ tempFilePaths: [path] }) } : inWechat),
    compressImage: ({ success }) => success({ tempFilePath: "shrunk" }),
  });
  const resolveLocalFileSystemURL = (url, found) => found({ file: (got) => got(files[url]) });
  if (target === "app") vi.stubGlobal("plus", { io: { FileReader, resolveLocalFileSystemURL } });
  return (await import("../src/platform/pictures.ts")).choosePicture();
}

test.each(["mp-weixin", "app"])(
  "%s reads a picture, and shrinks one over 2 MiB",
  async (target) => {
    expect(Buffer.from((await choose(target, "small")).bytes)).toEqual(files.small);
    expect(Buffer.from((await choose(target, "large")).bytes)).toEqual(files.shrunk);
  },
);

test.each(["mp-weixin", "app"])("%s tells backing out from failing", async (target) => {
  expect(await choose(target, "small", "choose:fail cancel")).toBeNull();
  await expect(choose(target, "small", "choose:fail auth deny")).rejects.toThrow("auth deny");
});
