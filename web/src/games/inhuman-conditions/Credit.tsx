import { teach } from "./teach.en";

export function Credit() {
  return (
    <div class="ic-credit">
      <p class="hint">{teach.credit}</p>
      <a href="https://robots.management" target="_blank" rel="noreferrer">
        robots.management
      </a>{" "}
      <a href="https://creativecommons.org/licenses/by-nc-sa/4.0/" target="_blank" rel="noreferrer">
        CC BY-NC-SA 4.0
      </a>
    </div>
  );
}
