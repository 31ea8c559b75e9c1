import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../shell/preferences";
import { Button } from "../../shell/ui/Button";
import { w } from "./words.en";

/** Tells each device, once, the one rule that nothing enforces. */
export function Honour() {
  const [told, setTold] = useState(recall("honour") !== null);
  useEffect(() => remember("honour", "told"), []);
  if (told) return null;
  return (
    <div class="rr-honour">
      <p>{w.honour.text}</p>
      <Button onClick={() => setTold(true)}>{w.honour.ok}</Button>
    </div>
  );
}
