import type { RoomLink } from "../link/RoomLink";
import { go } from "../route";
import { Button } from "../ui/Button";
import { Logo } from "../ui/Logo";
import { t } from "../words.en";
import { w } from "./words.en";

/** Says why a game for one didn't start, in place of a lobby that the player never asked for, and leads them on. */
export function NoStart({ link }: { link: RoomLink }) {
  const refusal = link.refusedStart.value;
  const badDate = refusal?.code === "bad_date";
  return (
    <main class="centred">
      <h1>{t.cantOpen}</h1>
      <div class="waiting">
        <Logo />
        <p role="alert">{badDate ? w.daily.badDate : refusal?.message}</p>
        {badDate && (
          // With no date it is the server's today, since this device's may be the bad one.
          <Button kind="primary" onClick={() => link.send({ type: "start", preset: "daily" })}>
            {w.daily.play}
          </Button>
        )}
        <Button onClick={() => go("")}>{t.toHome}</Button>
      </div>
    </main>
  );
}
