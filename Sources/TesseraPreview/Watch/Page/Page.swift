import TesseraSystem

/// The live preview's page. It is compiled in, so that the command needs no files beside it.
enum Page {
    static func html(title: String) -> String {
        """
        <!doctype html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>\(title.escapedForMarkup) – Tessera</title>
        <link rel="icon" href="data:,">
        <link rel="stylesheet" href="/page.css">
        <script type="module" src="/page.js"></script>
        </head>
        <body>
        <header>
          <h1>\(title.escapedForMarkup)</h1>
          <span id="status" role="status">Drawing</span>
          <form id="controls" autocomplete="off">
            <select name="variant" aria-label="Variant" hidden></select>
            <select name="device" aria-label="Device">
              <option value="">Own size</option>
              \(Device.allCases.map { "<option>\($0.name)</option>" }.joined())
            </select>
            <label><input type="checkbox" name="landscape">Landscape</label>
            <label><input type="checkbox" name="dark">Dark</label>
            <label><input type="checkbox" name="rtl">Right to left</label>
            <label><input type="checkbox" name="annotate">Annotate</label>
            <label id="steps" hidden>Step<input type="range" name="step" min="0" step="0.05"><output name="moment"></output></label>
            <button type="reset">Reset</button>
          </form>
        </header>
        <main>
          <div id="screen" hidden>
            <canvas role="img" aria-label="The layout"></canvas>
            <svg aria-hidden="true"><polygon id="outline"></polygon></svg>
            <div id="scroller" tabindex="0" aria-label="Scroll the layout"><div id="content"></div></div>
          </div>
          <pre id="error" role="alert" hidden></pre>
        </main>
        <aside>
          <h2>Screen</h2>
          <dl id="facts"></dl>
          <p id="warnings" hidden></p>
          <h2>Element</h2>
          <dl id="element"></dl>
          <p id="hint">Point at an element to see its attributes, and click to hold them.
            Shift and the wheel scroll a sideways section.</p>
        </aside>
        </body>
        </html>
        """
    }
}
