// Makes an MP4 of a GIF's frames, with the browser's own decoder and encoder.

import { BufferTarget, CanvasSource, Mp4OutputFormat, Output, QUALITY_HIGH } from "mediabunny";

/** Players show a last frame only for an instant, however long it says it is. */
const CLOSING_SECONDS = 0.04;

export async function videoOf(gif: Blob): Promise<Blob> {
  const decoder = new ImageDecoder({ data: await gif.arrayBuffer(), type: gif.type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const frameAt = async (frameIndex: number) => (await decoder.decode({ frameIndex })).image;

  // H.264 wants even sides.
  const first = await frameAt(0);
  const even = (side: number) => side - (side % 2);
  const canvas = new OffscreenCanvas(even(first.displayWidth), even(first.displayHeight));
  first.close();
  const pen = canvas.getContext("2d", { alpha: false });
  const track = new CanvasSource(canvas, {
    codec: "avc",
    bitrate: QUALITY_HIGH,
    keyFrameInterval: 10,
  });
  const format = new Mp4OutputFormat({ fastStart: "in-memory" });
  const output = new Output({ format, target: new BufferTarget() });
  output.addVideoTrack(track);
  await output.start();

  let time = 0;
  for (let index = 0; index < (decoder.tracks.selectedTrack?.frameCount ?? 0); index++) {
    const frame = await frameAt(index);
    const seconds = (frame.duration ?? 0) / 1e6 || 1;
    pen?.drawImage(frame, 0, 0);
    frame.close();
    await track.add(time, seconds);
    time += seconds;
  }
  await track.add(time, CLOSING_SECONDS);
  decoder.close();
  await output.finalize();
  return new Blob([output.target.buffer ?? ""], { type: "video/mp4" });
}
