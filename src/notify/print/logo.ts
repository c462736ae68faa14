import photon from "@silvia-odwyer/photon-node";

/** A logo as every mail program and PDF can show it: a JPEG of a few kilobytes, on white. */
export interface Logo {
  readonly jpeg: Uint8Array;
  readonly width: number;
  readonly height: number;
}

/** Over three times the size that it is shown at, for print and for phones. */
const box = { width: 600, height: 144 };

/** Nothing if the picture is damaged. An upload is checked by its first bytes only. */
export function shrinkLogo(picture: Uint8Array): Logo | undefined {
  const { PhotonImage, resize, SamplingFilter } = photon;
  const made: photon.PhotonImage[] = [];
  function kept(image: photon.PhotonImage): photon.PhotonImage {
    made.push(image);
    return image;
  }
  try {
    const original = kept(PhotonImage.new_from_byteslice(picture));
    const [across, down] = [original.get_width(), original.get_height()];
    const scale = Math.min(box.width / across, box.height / down, 1);
    const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
    const opaque = kept(new PhotonImage(onWhite(original.get_raw_pixels()), across, down));
    const small = kept(resize(opaque, width, height, SamplingFilter.CatmullRom));
    return { jpeg: small.get_bytes_jpeg(90), width, height };
  } catch {
    return undefined;
  } finally {
    for (const image of made) image.free();
  }
}

function onWhite(rgba: Uint8Array): Uint8Array {
  return rgba.map((level, index) =>
    index % 4 === 3 ? 255 : 255 - ((255 - level) * (rgba[index | 3] as number)) / 255,
  );
}
