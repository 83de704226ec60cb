// The page's MP4, as a player reads it.

import assert from "node:assert/strict";
import { BufferSource, EncodedPacketSink, Input, MP4 } from "mediabunny";
import { visit } from "./visitor.js";

visit("a video says its length first, and then its progress", async (visitor) => {
  const { page } = visitor;
  await visitor.opens("a.pgn", "1. e4 {Best by test.} e5 *");
  await visitor.seesBoardAfter("1… e5");
  await visitor.chooses("MP4");
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Shape").selectOption("Square");
  assert.ok(await page.isDisabled("#size"));
  await visitor.sees(/^\d+ s · 1080 × 1080$/);
  const said = Number.parseInt(await page.innerText("#preview-note"), 10);
  const progress = await page.locator("#making-bar").evaluateHandle((bar: HTMLProgressElement) => {
    const values: number[] = [];
    new MutationObserver(() => values.push(bar.position)).observe(bar, { attributes: true });
    return values;
  });
  const { name, bytes } = await visitor.downloads();
  assert.ok((await progress.jsonValue()).filter((value) => value > 0).length > 2);

  assert.equal(name, "Game-1.mp4");
  assert.ok(bytes.indexOf("moov") < bytes.indexOf("mdat"));
  const track = await trackOf(bytes);
  assert.equal(Math.round(await track.computeDuration()), said);
  assert.deepEqual([await track.getDisplayWidth(), await track.getDisplayHeight()], [1080, 1080]);
});

visit("a video has a constant rate, the limited range and the board's colours", async (visitor) => {
  await visitor.opens("a.pgn", "1. e4 *");
  await visitor.seesBoardAfter("1. e4");
  await visitor.chooses("MP4");
  await visitor.page.getByLabel("Size").selectOption("Small");
  const { bytes } = await visitor.downloads();
  const [track, rates] = [await trackOf(bytes), new Set<string>()];
  for await (const { duration } of new EncodedPacketSink(track).packets()) {
    rates.add((1 / duration).toFixed(2));
  }
  assert.deepEqual([...rates], ["30.00"]);
  assert.equal((await track.getColorSpace()).fullRange, false);

  const config = (await track.getDecoderConfig()) as VideoDecoderConfig;
  const first = await new EncodedPacketSink(track).getFirstPacket();
  const pixels = await visitor.page.evaluate(
    async ({ codec, description, data }) => {
      const frame = await new Promise<VideoFrame>((output, error) => {
        const decoder = new VideoDecoder({ output, error });
        decoder.configure({ codec, description: Uint8Array.from(description) });
        decoder.decode(
          new EncodedVideoChunk({ type: "key", timestamp: 0, data: Uint8Array.from(data) }),
        );
        void decoder.flush();
      });
      const pen = new OffscreenCanvas(400, 400).getContext("2d");
      pen?.drawImage(frame, 0, 0);
      frame.close();
      return [175, 225].flatMap((x) => [
        ...(pen?.getImageData(x, 175, 1, 1).data.slice(0, 3) ?? []),
      ]);
    },
    {
      codec: config.codec,
      description: [...(config.description as Uint8Array)],
      data: [...(first?.data ?? [])],
    },
  );
  const squares = [0xf0, 0xd9, 0xb5, 0xb5, 0x88, 0x63];
  assert.ok(
    squares.every((shade, at) => Math.abs(shade - (pixels[at] ?? 0)) <= 4),
    `${pixels}`,
  );
});

async function trackOf(mp4: Buffer) {
  const input = new Input({ formats: [MP4], source: new BufferSource(mp4) });
  return (await input.getPrimaryVideoTrack()) ?? assert.fail("there is no video track");
}
