import { messageOf, Refused } from "../link/api";
import { go } from "../route";
import { t } from "../words.en";
import { Button } from "./Button";
import { Logo } from "./Logo";

/** What stands in for something that is on its way, or that isn't coming. */
export function Waiting({ error }: { error?: unknown }) {
  return (
    <div class={`waiting ${error ? "" : "patient"}`}>
      <Logo />
      <p role={error ? "alert" : "status"}>{error ? messageOf(error) : t.loading}</p>
      {error instanceof Refused ? <Button onClick={() => go("")}>{t.toHome}</Button> : null}
      {error && !(error instanceof Refused) ? <Button onClick={() => location.reload()}>{t.reload}</Button> : null}
    </div>
  );
}

export function WaitingPage({ error }: { error?: unknown }) {
  return (
    <main class="centred">
      <h1 class={error ? "" : "unseen"}>{error ? t.cantOpen : t.product}</h1>
      <Waiting error={error} />
    </main>
  );
}
