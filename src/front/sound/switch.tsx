import { useKit } from "../ui/kit.tsx";
import { audio } from "./audio.ts";
import { SpeakerButton } from "./speaker-button.tsx";
import { useSound } from "./use-sound.ts";

/** The one switch for reading aloud and for the table's sounds. */
export function SoundSwitch() {
  const { say, sound } = useKit();
  const { isOn, mention } = useSound();

  function toggle() {
    sound.set(!isOn);
    if (isOn) return;
    // Both during the tap, after which Safari lets them sound by themselves.
    audio();
    mention(say("sound-is-on"));
  }
  return (
    <SpeakerButton
      class="k-sound-switch"
      label={say("sound-switch")}
      isMute={!isOn}
      aria-pressed={isOn}
      onTap={toggle}
    />
  );
}
