import { isTemporary, messageOf, Refusal } from "../link/api";
import { go } from "../route";
import { t } from "../words.en";
import { Button } from "./Button";
import { Logo } from "./Logo";

/** Shows what stands in for something that is on its way, or that isn't coming. */
export function Waiting({ error }: { error?: unknown }) {
  return (
    <div class={`waiting ${error ? "" : "patient"}`}>
      <Logo />
      <p role={error ? "alert" : "status"}>{error ? messageOf(error) : t.loading}</p>
      {isTemporary(error) && <p class="hint">{t.keepsTrying}</p>}
      {error instanceof Refusal ? <Button onClick={() => go("")}>{t.toHome}</Button> : null}
      {error && !(error instanceof Refusal) ? <Button onClick={() => location.reload()}>{t.reload}</Button> : null}
    </div>
  );
}

function headingFor(error: unknown): string {
  if (!error) return t.product;
  if (error instanceof Refusal && error.code === "room_deleted") return t.goodNight;
  return isTemporary(error) ? t.notNow : t.cantOpen;
}

export function WaitingPage({ error }: { error?: unknown }) {
  return (
    <main class="centred">
      <h1 class={error ? "" : "unseen"}>{headingFor(error)}</h1>
      <Waiting error={error} />
    </main>
  );
}
