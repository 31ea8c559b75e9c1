import { passwordWanted } from "../link/api";
import { Sheet } from "../ui/Sheet";
import { TextForm } from "../ui/TextForm";
import { t } from "../words.en";

export function PasswordSheet() {
  const wanted = passwordWanted.value;
  if (!wanted) return null;
  return (
    <Sheet title={t.password.title} onClose={wanted.giveUp}>
      <p>{t.password.why}</p>
      <TextForm kind="password" label={t.password.label} button={t.password.go} onSubmit={wanted.offer} />
    </Sheet>
  );
}
