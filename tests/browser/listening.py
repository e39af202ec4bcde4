"""Stand-ins for a device's voice and loudspeaker, which note what they are asked for."""

import json

LOCAL = {"name": "Here", "lang": "en-GB", "localService": True}
ONLINE = {"name": "Far away", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "Ici", "lang": "fr-FR", "localService": True}

_DEVICE = """(voices) => {
  const device = (window.device = { said: [], saying: null, contexts: 0, sources: 0 });
  device.finish = () => {
    const utterance = device.saying;
    device.saying = null;
    utterance?.onend?.();
  };
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak(utterance) {
      if (!utterance.text.trim()) return;
      device.said.push(utterance.text);
      device.voice = utterance.voice.name;
      device.saying = utterance;
      utterance.onstart?.();
    },
    cancel() {
      const utterance = device.saying;
      device.saying = null;
      utterance?.onerror?.();
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 44100, 44100); device.contexts += 1; }
    get currentTime() { return performance.now() / 1000; }
    async resume() {}
    async suspend() {}
    createOscillator() { device.sources += 1; return super.createOscillator(); }
    createBufferSource() { device.sources += 1; return super.createBufferSource(); }
  };
}"""


def with_device(learner, voices=(ONLINE, FRENCH, LOCAL)):
    """The page gets `device`. Its voice ends a sentence only at `device.finish()`."""
    learner.context.add_init_script(f"({_DEVICE})({json.dumps(voices)})")
    return learner
