import { fetchFile, tokenFor } from "../link/api";
import type { InRoom } from "../room";
import { Button } from "../ui/Button";
import { isOwnHost } from "./realNames";
import { words } from "./words.en";

/** The browser has read the file long before this. */
const KEPT_MS = 60_000;

export function DownloadResults({ link, frame }: InRoom) {
  const { code, match_number } = frame.room;
  if (!isOwnHost(frame) || !match_number) return null;
  async function download() {
    const href = URL.createObjectURL(await fetchFile(`api/rooms/${code}/results.csv`, tokenFor(link.code)));
    Object.assign(document.createElement("a"), { href, download: words.results.file(code) }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }
  return <Button onClick={download}>{words.results.download}</Button>;
}
