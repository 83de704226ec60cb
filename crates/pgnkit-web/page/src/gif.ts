// Reads a GIF's timing, which a browser would have to draw every frame to tell.

const [EXTENSION, CONTROL, IMAGE] = [0x21, 0xf9, 0x2c];

/** How many seconds each frame is shown for. */
export function delaysOf(gif: ArrayBuffer): number[] {
  const [bytes, delays] = [new DataView(gif), [] as number[]];
  const paletteBytes = (flagsAt: number) => {
    const flags = bytes.getUint8(flagsAt);
    return flags & 0x80 ? 6 << (flags & 7) : 0;
  };
  for (let at = 13 + paletteBytes(10); ; at++) {
    const kind = bytes.getUint8(at);
    if (kind !== EXTENSION && kind !== IMAGE) return delays;
    if (kind === EXTENSION && bytes.getUint8(at + 1) === CONTROL) {
      delays.push(bytes.getUint16(at + 4, true) / 100);
    }
    at += kind === IMAGE ? 11 + paletteBytes(at + 9) : 2;
    while (bytes.getUint8(at) > 0) at += bytes.getUint8(at) + 1;
  }
}

export function secondsOf(delays: number[]): number {
  return delays.reduce((sum, delay) => sum + delay, 0);
}
