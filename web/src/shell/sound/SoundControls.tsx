import { useId } from "preact/hooks";
import { IconButton } from "../ui/Icon";
import { wake } from "./output";
import { playHere } from "./play";
import {
  duty,
  everyEffect,
  MOST_VOLUME,
  musicSwitch,
  type Switch,
  setVolume,
  sound,
  voiceSwitch,
  volume,
} from "./settings";
import { sounds } from "./sounds";
import { hasVoice, hush, speak } from "./voice";
import { words } from "./words.en";

/** Sets the volume, and plays a note to judge it by. */
export function turnVolumeTo(to: number): void {
  setVolume(to);
  wake();
  playHere(sounds.volume);
}

function toggleMute(): void {
  sound.value = volume.value ? "off" : "on";
  hush();
}

/** Shows the volume and the switches, in a phone's menu or on the TV. */
export function SoundControls() {
  const { tv, effects } = duty.value;
  const muted = !volume.value;
  return (
    <fieldset class="sound-controls">
      <legend class={tv ? "unseen" : ""}>{words.sound}</legend>
      <div class="volume">
        <IconButton icon={muted ? "muted" : "speaker"} label={muted ? words.unmute : words.mute} onClick={toggleMute} />
        <input
          type="range"
          aria-label={words.volume}
          max={MOST_VOLUME}
          value={volume.value}
          style={{ "--share": volume.value / MOST_VOLUME }}
          onInput={(event) => turnVolumeTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      {muted && !tv && <p class="hint">{words.muted}</p>}
      <Toggle setting={musicSwitch()} label={words.music} hint={effects === "tv" && words.musicOnTv} />
      {effects !== "here" && (
        <Toggle setting={everyEffect} label={words.everyEffect} hint={words.effectsElsewhere[effects]} />
      )}
      <Toggle
        setting={hasVoice.value ? voiceSwitch() : undefined}
        label={words.voice}
        hint={hasVoice.value ? words.voiceHint : words.noVoice}
        onChange={(on) => speak(on && !muted ? [words.voiceIsOn] : [], "announcer")}
      />
    </fieldset>
  );
}

interface ToggleProps {
  /** Without it, the switch is off and can't be changed. */
  setting: Switch | undefined;
  label: string;
  hint: string | false;
  onChange?(on: boolean): void;
}

/** It is a button, since a remote's OK is Enter, which doesn't tick a checkbox. */
function Toggle({ setting, label, hint, onChange }: ToggleProps) {
  const id = useId();
  const on = setting?.value === "on";
  function flip() {
    if (setting) setting.value = on ? "off" : "on";
    onChange?.(!on);
  }
  return (
    <button
      type="button"
      role="switch"
      class="toggle"
      aria-checked={on}
      aria-label={label}
      aria-describedby={id}
      disabled={!setting}
      onClick={flip}
    >
      <span>
        {label} <small id={id}>{hint}</small>
      </span>
      <i>{on ? words.on : words.off}</i>
    </button>
  );
}
