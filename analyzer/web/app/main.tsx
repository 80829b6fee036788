import { render } from "preact";

import { App } from "./app.tsx";
import { compiled } from "./engine/engine.ts";

const root = document.getElementById("app");
if (root) {
  render(<App />, root);
  compiled.then(
    () => performance.mark("ready"),
    (error: unknown) =>
      render(
        <p class="problem" role="alert">
          This browser cannot run tilecost ({String(error)}). Use a current Chrome, Edge, Firefox or Safari.
        </p>,
        root,
      ),
  );
}
