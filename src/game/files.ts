/**
 * A read-only folder, on disk or in an archive. Paths are relative to it, match in any letter case and take either
 * slash. A path that leaves the folder does not exist.
 */
export interface FileSource {
  read(path: string): Uint8Array | undefined;
  kind(path: string): 'file' | 'folder' | undefined;
  /** The names in a folder, sorted by code unit; empty if there is no such folder. */
  list(path: string): readonly string[];
}
