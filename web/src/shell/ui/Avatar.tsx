import { Icon } from "./Icon";

export function Avatar({ name, bot }: { name: string; bot?: string | null | undefined }) {
  const hue = [...name].reduce((sum, letter) => (sum * 47 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  return (
    <span class="avatar" style={{ "--hue": hue }} aria-hidden="true" translate={false}>
      {bot ? <Icon name="bot" /> : [...name][0]?.toUpperCase()}
    </span>
  );
}
