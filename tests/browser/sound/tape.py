"""Records what the page plays, by giving it an audio context that renders offline."""

import base64
from dataclasses import dataclass

import numpy as np

RATE, SECONDS = 22_050, 3

# The page reads the time once for each sound, so each gets a stretch of tape to itself.
_RECORDER = f"""
window.tapes = [];
window.AudioContext = class extends OfflineAudioContext {{
  sounds = 0;
  state = "running";
  constructor() {{
    super(1, {RATE * SECONDS} * 10, {RATE});
    tapes.push(this);
  }}
  get currentTime() {{
    return {SECONDS} * this.sounds++;
  }}
}};"""

_RENDER = f"""async () => {{
  const tape = tapes.find(({{ state }}) => state === "running");
  if (!tape) return "";
  tape.state = "closed";
  const samples = (await tape.startRendering()).getChannelData(0);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples.subarray(0, tape.sounds * {RATE * SECONDS})]));
  await new Promise((then) => (reader.onload = then));
  return reader.result.split(",")[1] ?? "";
}}"""


@dataclass(frozen=True)
class Sound:
    peak: float
    """Of full scale, which is 1."""
    seconds: float
    """Until it has died away to a hundredth of its peak."""
    shrill: float
    """The share of its energy above 5 kHz."""
    onset: float
    """Its first sample, as a share of its peak. A click starts high."""
    pitch: int | None
    """The strongest note of a tune, as a MIDI number. A rustle has none."""


def record(table):
    """Call before the page is opened."""
    table.context.add_init_script(_RECORDER)
    table.go()
    return table


def heard(table):
    """The sounds since the last call, in order."""
    tape = np.frombuffer(base64.b64decode(table.page.evaluate(_RENDER)), np.float32)
    return [_measure(samples) for samples in tape.reshape(-1, RATE * SECONDS)]


def _measure(samples):
    level = np.abs(samples)
    peak = float(level.max())
    audible = np.flatnonzero(level > peak / 100)
    energy = np.abs(np.fft.rfft(samples)) ** 2
    energy /= energy.sum()
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    strongest = hertz[energy.argmax()]
    tonal = strongest > 200 and energy[abs(hertz - strongest) < 8].sum() > 0.15
    return Sound(
        peak=peak,
        seconds=float(audible[-1] - audible[0]) / RATE,
        shrill=float(energy[hertz > 5000].sum()),
        onset=float(level[np.flatnonzero(level)[0]]) / peak,
        pitch=round(69 + 12 * np.log2(strongest / 440)) if tonal else None,
    )
