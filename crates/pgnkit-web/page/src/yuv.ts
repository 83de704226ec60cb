// Turns a picture into the planes of a video frame. A browser would keep the full range of shades,
// which many players then show with too much contrast.

export const COLOR_SPACE: VideoColorSpaceInit = {
  primaries: "bt709",
  transfer: "iec61966-2-1",
  matrix: "bt709",
  fullRange: false,
};

/** I420 in the limited range: the brightness of each pixel, then two planes for squares of four. */
export function planesOf({ data, width, height }: ImageData): Uint8ClampedArray {
  const pixels = width * height;
  const planes = new Uint8ClampedArray(pixels * 1.5);
  const corners = [0, 1, width, width + 1];
  let square = pixels;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2, square++) {
      let blueness = 0;
      let redness = 0;
      for (let corner = 0; corner < 4; corner++) {
        const at = y * width + x + (corners[corner] as number);
        const red = data[4 * at] as number;
        const blue = data[4 * at + 2] as number;
        const luma = 0.2126 * red + 0.7152 * (data[4 * at + 1] as number) + 0.0722 * blue;
        planes[at] = 16 + luma * (219 / 255);
        blueness += blue - luma;
        redness += red - luma;
      }
      planes[square] = 128 + blueness * (224 / 255 / 4 / 1.8556);
      planes[square + pixels / 4] = 128 + redness * (224 / 255 / 4 / 1.5748);
    }
  }
  return planes;
}
