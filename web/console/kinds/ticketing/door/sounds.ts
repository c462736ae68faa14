import { onScopeDispose } from "vue";
import { isPassage } from "./offline/door-list.ts";
import type { Scan } from "./scan.ts";

type Heard = Exclude<Scan["verdict"], "checking" | "unused">;

const [low, middle, high] = [220, 660, 1320];

/** In hertz, one for each beat, and 0 is a rest. Only a passage is high, and every refusal has a low note. */
const tunes: Record<Heard, readonly number[]> = {
  admitted: [high],
  left: [high, 990],
  used: [low, 0, low],
  refunded: [low, 0, low, 0, low],
  replaced: [middle, low, middle, low],
  cancelled: [middle, 440, 330, low],
  not_inside: [low, middle],
  other_gate: [middle, low],
  other_performance: [low, middle, low],
  unknown: [low, low, low, low],
  unlisted: [low, low, low, 0, middle],
  undecided: [middle, 0, middle],
  wrong_day: [middle, 0, middle, 0, middle],
};
const beatSeconds = 0.12;

/** Gives the function that makes a verdict heard and felt. */
export function useSounds(isMuted: () => boolean): (verdict: Scan["verdict"]) => void {
  let audio: AudioContext | undefined;
  // Browsers allow sound only after a tap or a key, and a camera's scan is neither.
  function unlock(): void {
    if (!window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }
  const gestures = ["click", "keydown"];
  for (const gesture of gestures) addEventListener(gesture, unlock, true);
  onScopeDispose(() => {
    for (const gesture of gestures) removeEventListener(gesture, unlock, true);
    void audio?.close();
  });

  return (verdict) => {
    if (verdict === "checking" || verdict === "unused") return;
    // Browsers log an error for a vibration before the first tap.
    if (navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(isPassage(verdict) ? 80 : [200, 100, 200]);
    if (audio?.state === "running" && !isMuted()) play(audio, tunes[verdict]);
  };
}

function play(audio: AudioContext, tune: readonly number[]): void {
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.connect(audio.destination);
  for (const [beat, frequency] of tune.entries()) {
    if (frequency === 0) continue;
    // A phone's speaker can hardly play a low sine wave.
    const note = new OscillatorNode(audio, { type: "square", frequency });
    note.connect(volume);
    note.start(audio.currentTime + beat * beatSeconds);
    note.stop(audio.currentTime + (beat + 1) * beatSeconds);
  }
}
