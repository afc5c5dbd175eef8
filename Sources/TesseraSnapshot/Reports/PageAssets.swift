/// The style and script of the report's page. They are strings because a copied binary has no bundle.
enum PageAssets {
    static let style: String = """

        :root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --ink: #1c2027; --faint: #626a76;
          --line: #d9dde3; --accent: #1c64f2; --bad: #c92a2a; --warn: #a15c00; --good: #23773a }
        @media (prefers-color-scheme: dark) {
          :root { --page: #131519; --card: #1d2026; --ink: #e8eaee; --faint: #9aa3b0; --line: #363b45;
            --accent: #74a4ff; --bad: #ff8787; --warn: #ffc15e; --good: #69db7c } }
        * { box-sizing: border-box }
        [hidden] { display: none !important }
        body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif }
        header { position: sticky; top: 0; z-index: 3; display: flex; flex-wrap: wrap; align-items: center;
          gap: 8px 16px; padding: 12px 24px; background: var(--card); border-bottom: 1px solid var(--line) }
        h1 { margin: 0 auto 0 0; font-size: 18px }
        h2 { margin: 0; font-size: 16px }
        fieldset { display: flex; margin: 0; padding: 2px; border: 0; border-radius: 8px; background: var(--page) }
        fieldset label { padding: 4px 12px; border-radius: 6px; cursor: pointer; white-space: nowrap }
        fieldset input { position: absolute; opacity: 0 }
        fieldset label:has(:checked) { background: var(--accent); color: var(--card) }
        fieldset label:has(:focus-visible) { outline: 2px solid var(--ink) }
        #filter { padding: 5px 10px; border: 1px solid var(--line); border-radius: 8px; font: inherit }
        main { max-width: 1280px; margin: auto; padding: 16px 24px; overflow-wrap: anywhere }
        article, section { margin-bottom: 16px; padding: 16px 20px; border: 1px solid var(--line);
          border-radius: 12px; background: var(--card) }
        article.passed { margin-bottom: 4px; padding-block: 6px }
        .passed h2 { font-weight: 400 }
        .status { margin-right: 6px; color: var(--bad); font-size: 12px; font-weight: 700; text-transform: uppercase }
        .new .status { color: var(--warn) }
        .passed .status, .recorded .status { color: var(--good) }
        p { margin: 4px 0 0; color: var(--faint) }
        ul { max-height: 16em; margin: 8px 0 0; padding-left: 20px; overflow: auto }
        pre { margin: 8px 0 0; overflow: auto }
        code { user-select: all }
        .pictures { --size: min(100%, max(280px, 62vh * var(--width) / var(--height))); --split: 50%;
          display: flex; gap: 16px; margin: 12px 0 }
        figure { width: var(--size); min-width: 0; margin: 0 }
        figcaption { height: 24px; overflow: hidden; font-weight: 600; text-transform: capitalize }
        small { color: var(--faint); font-weight: 400 }
        figure a { display: block; aspect-ratio: var(--width) / var(--height); outline: 1px solid var(--line);
          background: repeating-conic-gradient(#d8d8d8 0 25%, #fff 0 50%) 0 0 / 16px 16px }
        img { display: block; width: calc(100% * var(--own) / var(--width)) }
        .pair input { display: none }

        body:not([data-view=side]) .pair { display: grid; grid-template-columns: var(--size) }
        body:not([data-view=side]) .pair > * { grid-area: 1 / 1; width: 100% }
        [data-view=slider] .pair .diff, [data-view=blink] .pair .diff,
        [data-view=diff] .pair figure:not(.diff) { display: none }
        [data-view=slider] .pair small { display: none }
        [data-view=slider] .pair .actual figcaption { text-align: right }
        [data-view=slider] .pair .actual a { clip-path: inset(0 0 0 var(--split)) }
        [data-view=slider] .pair input { display: block; z-index: 2; height: 100%; margin: 0; opacity: 0;
          appearance: none; cursor: ew-resize }
        .pair input::-webkit-slider-thumb { appearance: none; width: 1px }
        [data-view=slider] .pair::after { content: ""; grid-area: 1 / 1; z-index: 1; width: 2px;
          margin: 24px 0 0 calc(var(--split) - 1px); background: var(--accent) }
        [data-view=slider] .pair:has(:focus-visible)::after { outline: 1px solid var(--ink) }
        [data-view=blink] .pair .actual { background: var(--card); animation: blink 1.2s step-end infinite }
        @keyframes blink { 50% { visibility: hidden } }

        """

    static let script: String = """

        const filter = document.getElementById("filter"), passed = document.getElementById("passed");
        function update() {
          document.body.dataset.view = document.querySelector("[name=view]:checked").value;
          const words = filter.value.toLowerCase().split(/\\s+/).filter(Boolean);
          for (const article of document.querySelectorAll("article")) {
            const text = article.dataset.search.toLowerCase();
            article.hidden = words.length > 0
              ? !words.every(word => text.includes(word))
              : article.className === "passed" && !passed.checked;
          }
          document.getElementById("nothing").hidden = document.querySelector("article:not([hidden])") !== null;
        }
        document.addEventListener("input", ({ target }) => {
          if (target.type === "range") target.parentNode.style.setProperty("--split", target.value + "%");
          else update();
        });
        // Only here is it known where a downloaded report has been put.
        const folder = decodeURIComponent(location.pathname).replace(/\\/[^/]*$/, "");
        if (location.protocol === "file:" && !folder.endsWith("/.tessera/report")) {
          const option = ` --report '${folder.replaceAll("'", "'\\\\''")}'`;
          for (const code of document.querySelectorAll("code")) {
            code.textContent = code.textContent.replace("accept", word => word + option);
          }
        }
        addEventListener("pageshow", update);
        update();

        """
}
