// What a finished page carries. It can't be read at a glance, but it is not encrypted.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

export const SEAL_ID = 'tinsel-design';

export function bytesOf(base64: string): Uint8Array {
  return strToU8(atob(base64), true);
}

export function seal(data: unknown): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data))), true));
}

export function unseal(text: string): unknown {
  return JSON.parse(strFromU8(inflateSync(bytesOf(text))));
}
