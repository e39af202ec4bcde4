// What the build tells the page, and what the page and its two workers say to each other.

import type { Message, Reply } from "../protocol.js";

export interface Release {
  name: string;
  downloads: Record<string, { url: string; size: number }>;
  lock: object;
  screens: Record<string, Reply>;
}

export interface Runtime {
  wasm: WebAssembly.Module;
  loader: Blob;
  glue: Blob;
  library: Blob;
  tutor: Blob;
  snapshot: Blob | null;
  lock: object;
}

export type ToWorker =
  | { runtime: Runtime }
  | { numpy: Blob }
  | { message: Message }
  | { job: Uint8Array }
  | { outcome: Uint8Array | null };

export type FromWorker =
  | { snapshot: Blob }
  | { reply: string }
  | { waitsForNumpy: true }
  | { job: Uint8Array }
  | { outcome: Uint8Array }
  | { died: string };

declare global {
  /** In index.html. */
  function giveUp(tooOld: boolean): void;
}
