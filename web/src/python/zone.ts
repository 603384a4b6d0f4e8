// Python's local time comes from Date, and so from the device. A verdict must not depend on that.
// The zone is UTC+1 and not UTC, so that a program which confuses the two is seen to be wrong.
const OFFSET_MINUTES = 60;
const OFFSET = OFFSET_MINUTES * 60_000;
const PARTS = ["FullYear", "Month", "Date", "Day", "Hours", "Minutes", "Seconds"] as const;

/** Gives the Date calls that Emscripten makes one time zone, on every device. */
export function pinTimeZone(): void {
  const DeviceDate = Date;
  for (const part of PARTS) {
    Date.prototype[`get${part}`] = function (this: Date) {
      return new DeviceDate(this.getTime() + OFFSET)[`getUTC${part}`]();
    };
  }
  Date.prototype.getTimezoneOffset = () => -OFFSET_MINUTES;
  globalThis.Date = new Proxy(DeviceDate, {
    construct: (target, parts: [number, number]) =>
      Reflect.construct(target, parts.length > 1 ? [target.UTC(...parts) - OFFSET] : parts),
  });
}
