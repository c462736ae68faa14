import { type Ref, ref } from "vue";
import { keepSessionOffline } from "../../../../api/session.ts";

export type Installation = "needsHttps" | "saving" | "saved" | "failed";

const root = import.meta.env.BASE_URL;
const links = { manifest: "door.webmanifest", "apple-touch-icon": "icon.png" };

/** Makes the page installable, and able to open with no network. Only a gate's device pays for that. */
export function install(): Ref<Installation> {
  keepSessionOffline();
  for (const [rel, file] of Object.entries(links)) {
    if (document.querySelector(`link[rel="${rel}"]`)) continue;
    document.head.append(Object.assign(document.createElement("link"), { rel, href: root + file }));
  }
  const state = ref<Installation>(isSecureContext ? "saving" : "needsHttps");
  if (isSecureContext) {
    void savePage()
      .catch(() => false)
      .then((isSaved) => {
        state.value = isSaved ? "saved" : "failed";
      });
  }
  return state;
}

async function savePage(): Promise<boolean> {
  // Otherwise a browser that is short of space may delete the scans that wait.
  void navigator.storage?.persist?.();
  const { active, installing, waiting } = await navigator.serviceWorker.register(`${root}sw.js`);
  const worker = installing ?? waiting;
  if (active || !worker) return active !== null;
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated" || worker.state === "redundant")
        resolve(worker.state === "activated");
    });
  });
}
