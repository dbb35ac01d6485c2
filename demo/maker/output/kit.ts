// The built files that the maker hands out. The demo site fetches them when they are first needed.
import { unzipSync } from 'fflate';
import { bytesOf } from '../sealed.js';

export type Files = Record<string, Uint8Array>;

export async function openKit(): Promise<Files> {
  return unzipSync(bytesOf((await import('virtual:kit')).default));
}
