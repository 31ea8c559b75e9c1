/** Speaks in a voice of the device's own. Any other would send the words, and people's names, to a company. */
import { signal } from "@preact/signals";
import { splitAtNames } from "../wording";
import { MOST_VOLUME, volume } from "./settings";

/** Apple lists joke voices among the others, and may call them all the default. */
const PLAIN = /\b(Samantha|Daniel|Karen|Moira|Tessa|Serena|Rishi)\b/;
const LOOK_EVERY_MS = 500;
const MOST_LOOKS = 20;
/** Some browsers never say that they have finished. No voice is slower than this. */
const MOST_MS_A_LETTER = 130;

export const hasVoice = signal(false);
export const speaking = signal<"announcer" | "reader" | null>(null);

/** A browser drops the events of an utterance that nothing holds. */
let current: SpeechSynthesisUtterance | undefined;
let watchdog: number | undefined;

function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const merit = (voice: SpeechSynthesisVoice) =>
    4 * Number(PLAIN.test(voice.name)) + 2 * Number(voice.default) + Number(voice.lang === navigator.language);
  return window.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language.split("-")[0])
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Voices load some time after the page, and Safari on iOS 15 doesn't say when. */
export function lookForVoices(looks = MOST_LOOKS): void {
  hasVoice.value = !!voiceFor("en");
  if (!hasVoice.peek() && looks > 1) setTimeout(() => lookForVoices(looks - 1), LOOK_EVERY_MS);
}

/** Says the lines one after another, in place of whatever was being said. */
export function speak(lines: string[], as: "announcer" | "reader", language = "en"): void {
  const voice = voiceFor(language) ?? voiceFor("en");
  const [line, ...rest] = lines;
  if (!voice || line === undefined) {
    hush();
    return;
  }
  interrupt();
  const utterance = new SpeechSynthesisUtterance(splitAtNames(line).join(""));
  const next = () => current === utterance && speak(rest, as, language);
  current = Object.assign(utterance, {
    voice,
    lang: voice.lang,
    rate: as === "reader" ? 0.9 : 1.1,
    // Someone who has muted the game may still ask to have it read.
    volume: volume.peek() / MOST_VOLUME || 0.7,
    onend: next,
    onerror: () => current === utterance && hush(),
  });
  watchdog = setTimeout(next, 2000 + MOST_MS_A_LETTER * line.length);
  speaking.value = as;
  speechSynthesis.speak(utterance);
}

export function hush(): void {
  interrupt();
  speaking.value = null;
}

function interrupt(): void {
  clearTimeout(watchdog);
  const wasSpeaking = current;
  current = undefined;
  if (wasSpeaking) speechSynthesis.cancel();
}
