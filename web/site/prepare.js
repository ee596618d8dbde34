// What the site sets up before the page starts.
import { useTransport } from "../page/online/api.js";
import { engine } from "./engine.js";

document.getElementById("loading")?.remove();
useTransport(engine);

// Only the folder has a manifest. Where a service worker is refused, as over plain HTTP, the page works online.
if (document.querySelector("link[rel=manifest]"))
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
