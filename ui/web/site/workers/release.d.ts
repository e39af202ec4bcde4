/** For the service worker, from the build. Each file is under its path, with its hash. */
declare const RELEASE: { name: string; pages: string[]; files: Record<string, string> };
