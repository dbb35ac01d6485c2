// SHA-256, which a browser offers by itself only on https.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export function digestOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}
