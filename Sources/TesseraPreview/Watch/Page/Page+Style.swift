extension Page {
    static let style: String = """
        :root {
          color-scheme: light dark;
          --stage: #e4e6eb; --panel: #fff; --text: #1b1c20; --quiet: #62656e; --line: #d3d6dd;
          --accent: #2563eb; --on-accent: #fff; --good: #15803d; --bad: #c81e1e;
        }
        @media (prefers-color-scheme: dark) {
          :root {
            --stage: #2a2c32; --panel: #18191d; --text: #eceef2; --quiet: #9da1ab; --line: #3d4048;
            --accent: #7aa7ff; --on-accent: #10131a; --good: #4ade80; --bad: #ff8a8a;
          }
        }
        * { box-sizing: border-box; }
        [hidden] { display: none !important; }
        :focus-visible, label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }
        body {
          margin: 0; height: 100vh; display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 320px;
          font: 14px/1.45 system-ui, Inter, sans-serif; color: var(--text); background: var(--panel);
        }

        header {
          grid-column: 1 / -1; display: flex; flex-wrap: wrap; align-items: center; gap: 8px 14px;
          padding: 10px 20px; border-bottom: 1px solid var(--line);
        }
        h1 { margin: 0; font-size: 15px; font-weight: 600; overflow-wrap: anywhere; }
        #status { flex: 1 0 110px; color: var(--quiet); font-size: 13px; }
        #status::before {
          content: ""; display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 50%;
          background: var(--quiet);
        }
        #status.live::before { background: var(--good); }
        #status.error::before, #status.stopped::before { background: var(--bad); }
        form { display: flex; flex-wrap: wrap; gap: 6px; }
        select, button, label {
          height: 30px; padding: 0 11px; border: 1px solid var(--line); border-radius: 7px; font: inherit;
          line-height: 28px; color: inherit; background: var(--panel); cursor: pointer; user-select: none;
        }
        button { border-color: transparent; color: var(--quiet); }
        label input { position: absolute; opacity: 0; pointer-events: none; }
        #steps { display: inline-flex; align-items: center; gap: 8px; font-variant-numeric: tabular-nums; }
        #steps input { position: static; opacity: 1; pointer-events: auto; margin: 0; accent-color: var(--accent); }
        label:has(:checked) { border-color: var(--accent); color: var(--on-accent); background: var(--accent); }
        label:has(:disabled), select:disabled { opacity: .4; cursor: default; }

        main { position: relative; display: grid; place-items: center; overflow: hidden; background: var(--stage); }
        #screen { position: relative; box-shadow: 0 0 0 1px var(--line), 0 10px 32px #0003; }
        #screen > * { position: absolute; inset: 0; width: 100%; height: 100%; }
        #scroller { overflow: auto; overscroll-behavior: contain; scrollbar-width: thin; scrollbar-color: #8888 #0000; }
        #outline { fill: #ff2d8718; stroke: #ff2d87; stroke-width: 2; }
        main:has(#error:not([hidden])) canvas { opacity: .45; }
        #error {
          position: absolute; top: 24px; max-width: calc(100% - 48px); max-height: calc(100% - 48px); margin: 0;
          padding: 16px 20px; overflow: auto; border-left: 4px solid var(--bad); border-radius: 8px;
          font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; background: var(--panel);
          box-shadow: 0 10px 32px #0005;
        }

        aside { padding: 4px 20px 20px; overflow: auto; border-left: 1px solid var(--line); }
        h2 { margin: 20px 0 8px; font-size: 12px; letter-spacing: .05em; text-transform: uppercase; color: var(--quiet); }
        dl { display: grid; grid-template-columns: 84px minmax(0, 1fr); gap: 4px 10px; margin: 0; font-size: 13px; }
        dt, #hint { color: var(--quiet); }
        dd { margin: 0; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
        p { margin: 0; font-size: 13px; }
        #warnings { margin-top: 10px; color: var(--bad); white-space: pre-wrap; }
        #element:not(:empty) + #hint { display: none; }
        @media (max-width: 720px) {
          body { grid-template: auto minmax(0, 1fr) 28vh / minmax(0, 1fr); }
          aside { border-left: 0; }
        }
        """
}
