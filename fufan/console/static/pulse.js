// Calls in every few seconds: counts for the sidebar, a chime for new orders and tickets, and fresh content.

import { ask, refresh, showOffline, store } from "./live.js";

const EVERY_MS = 2500;
const HEARD = `fufan:heard:${store}`;

const audio = new AudioContext();
const soundButton = document.getElementById("sound");
const headers = { "X-CSRF-Token": document.querySelector("[name=csrf_token]").value };

async function beat() {
  try {
    const response = await ask("/admin/pulse", { method: "POST", headers });
    // Signed out, signed in afresh in another tab, or no longer allowed this store.
    if (response.redirected || [403, 404].includes(response.status)) return location.assign(location.pathname);
    const { counts, alerts } = await response.json();
    showCounts(counts);
    announce(alerts);
    await refresh();
    showOffline(false);
  } catch {
    showOffline(true);
  }
  setTimeout(beat, EVERY_MS);
}

function showCounts(counts) {
  for (const [name, count] of Object.entries(counts)) {
    Object.assign(document.querySelector(`[data-count=${name}]`), { textContent: count, hidden: !count });
  }
}

function announce(alerts) {
  const heard = JSON.parse(sessionStorage.getItem(HEARD)) ?? alerts;
  if (audio.state === "running" && alerts.some((name) => !heard.includes(name))) chime();
  sessionStorage.setItem(HEARD, JSON.stringify(alerts));
}

function chime() {
  [784, 988, 1319].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.16;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.35, start).exponentialRampToValueAtTime(0.001, start + 0.9);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.9);
  });
}

// Browsers keep a page silent until it has been touched.
const offerSound = () => soundButton && (soundButton.hidden = audio.state === "running");
audio.addEventListener("statechange", offerSound);
setTimeout(offerSound, 500);
document.addEventListener("click", () => audio.resume());
soundButton?.addEventListener("click", chime);

beat();
