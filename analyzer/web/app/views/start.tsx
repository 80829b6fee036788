import { licences } from "../engine/packed.ts";
import { Logo, pick, startingPoints, type Opener } from "./open_menu.tsx";
import { download } from "./save_menu.tsx";

declare const VERSION: string;

export function Start({ opener: { open } }: { opener: Opener }) {
  return (
    <main class="start">
      <h1>
        <Logo /> tilecost
      </h1>
      <p class="lead">See what your settings cost a phone's GPU in memory traffic, and what to change.</p>
      <section class="drop-zone">
        <h2>Drop a Unity project's folder here</h2>
        <p>Or a capture, a Unity export or a frame file. Two at once are compared.</p>
        <div class="buttons">
          <button class="primary" onClick={() => pick("folder", open)}>
            Choose a folder…
          </button>
          <button onClick={() => pick("files", open)}>Choose a file…</button>
        </div>
        <small>
          Your files stay on this computer: the page cannot use the network, even if your browser says
          "upload". For a large project, a drop is faster.
        </small>
      </section>
      <div class="starting-points">
        {startingPoints.map(({ label, hint, source }) => (
          <button key={label} onClick={() => open(source)}>
            <strong>{label}</strong>
            <small>{hint}</small>
          </button>
        ))}
      </div>
      <footer>
        Version {VERSION} ·{" "}
        <button class="link" onClick={async () => download("tilecost-third-party.txt", await licences())}>
          Licences of its libraries
        </button>
      </footer>
    </main>
  );
}
