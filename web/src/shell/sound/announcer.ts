import { sound } from "../preferences";
import { withoutNameMarks } from "../wording";

/** Has the announcer read a title, a catch or a result. The same words must be on the screen. */
export function announce(line: string): void {
  const voice = window.speechSynthesis?.getVoices().find((each) => each.localService && each.lang.startsWith("en"));
  if (sound.peek() === "off" || !voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(withoutNameMarks(line)), { voice }));
}
