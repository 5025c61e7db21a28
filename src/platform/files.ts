const PICTURE = /\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp|m4v|mp4|ogv|webm)(\?.*)?$/i;

/** Whether Foundry would take a path for a picture or a film. */
export function isPicture(path: string): boolean {
  return PICTURE.test(path);
}

/** The pictures and films that a wildcard pattern matches. The user must be allowed to browse files. */
export async function picturesMatching(pattern: string): Promise<string[]> {
  const picker = foundry.applications.apps.FilePicker.implementation;
  const { bucket, key = pattern } = picker.matchS3URL(pattern)?.groups ?? {};
  const source = bucket ? "s3" : pattern.startsWith("icons/") ? "public" : "data";
  // Foundry rejects a folder that does not exist, which to us is a pattern with no match.
  const found = await picker.browse(source, key, { wildcard: true, bucket }).catch(() => undefined);
  return found?.files.filter(isPicture) ?? [];
}

/** Opens Foundry's file picker. */
export function pickPicture(type: "image" | "imagevideo", current: string, callback: (path: string) => void): void {
  void new foundry.applications.apps.FilePicker.implementation({ type, current, callback }).browse();
}
