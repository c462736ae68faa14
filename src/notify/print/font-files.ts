import { fileURLToPath } from "node:url";

/** Their packages have every weight, and come to over 100 MB. So the build copies just these. */
export const fontFiles = {
  regular: "@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf",
  bold: "@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf",
  han: "@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf",
  licence: "@expo-google-fonts/noto-sans/LICENSE_FONT",
  hanLicence: "@expo-google-fonts/noto-sans-sc/LICENSE_FONT",
};

export function pathOfFont(file: string): string {
  const isBuilt = import.meta.url.endsWith(".js");
  const copy = `./fonts/${file.slice(file.indexOf("/") + 1)}`;
  return fileURLToPath(isBuilt ? new URL(copy, import.meta.url) : import.meta.resolve(file));
}
