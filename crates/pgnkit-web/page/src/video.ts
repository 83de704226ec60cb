// Makes an MP4 of a GIF's frames, with the browser's own decoder and encoder.

import {
  BufferTarget,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  VideoSample,
  VideoSampleSource,
} from "mediabunny";
import { delaysOf, secondsOf } from "./gif.ts";
import { COLOR_SPACE, planesOf } from "./yuv.ts";

/** Constant, as the sites that take videos ask. */
const FRAMES_A_SECOND = 30;

export async function videoOf(gif: Blob, report: (fraction: number) => void): Promise<Blob> {
  const data = await gif.arrayBuffer();
  const [delays, decoder] = [delaysOf(data), new ImageDecoder({ data, type: gif.type })];
  const track = new VideoSampleSource({
    codec: "avc",
    bitrate: QUALITY_HIGH,
    keyFrameInterval: 10,
  });
  const format = new Mp4OutputFormat({ fastStart: "in-memory" });
  const output = new Output({ format, target: new BufferTarget() });
  output.addVideoTrack(track, { frameRate: FRAMES_A_SECOND });
  await output.start();

  const [whole, duration] = [secondsOf(delays), 1 / FRAMES_A_SECOND];
  let [frames, shownUntil] = [0, 0];
  let pen: OffscreenCanvasRenderingContext2D | undefined;
  for (const [frameIndex, delay] of delays.entries()) {
    shownUntil += delay;
    const end = Math.round(shownUntil * FRAMES_A_SECOND);
    if (frames === end) continue;
    const { image } = await decoder.decode({ frameIndex });
    pen ??= penFor(image);
    pen.drawImage(image, 0, 0);
    image.close();
    const { width: codedWidth, height: codedHeight } = pen.canvas;
    const planes = planesOf(pen.getImageData(0, 0, codedWidth, codedHeight));
    const picture = { format: "I420", codedWidth, codedHeight, colorSpace: COLOR_SPACE } as const;
    for (; frames < end; frames++) {
      const sample = new VideoSample(planes, {
        ...picture,
        timestamp: frames * duration,
        duration,
      });
      await track.add(sample);
      sample.close();
    }
    report(shownUntil / whole);
  }
  decoder.close();
  await output.finalize();
  return new Blob([output.target.buffer ?? ""], { type: "video/mp4" });
}

/** H.264 wants even sides. */
function penFor({ displayWidth, displayHeight }: VideoFrame): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(displayWidth & ~1, displayHeight & ~1);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("the browser has no room for the video's frames");
  return pen;
}
