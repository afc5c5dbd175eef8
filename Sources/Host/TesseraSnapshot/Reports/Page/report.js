const input = selector => /** @type {HTMLInputElement} */ (document.querySelector(selector));
const filter = input("#filter"), passed = input("#passed");
function update() {
  document.body.dataset.view = input("[name=view]:checked").value;
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const article of document.querySelectorAll("article")) {
    const text = article.dataset.search.toLowerCase();
    article.hidden = words.length > 0
      ? !words.every(word => text.includes(word))
      : article.className === "passed" && !passed.checked;
  }
  document.getElementById("nothing").hidden = document.querySelector("article:not([hidden])") !== null;
}
document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "range") {
    target.parentElement.style.setProperty("--split", target.value + "%");
  } else update();
});
// Only here is it known where a downloaded report has been put.
const folder = decodeURIComponent(location.pathname).replace(/\/[^/]*$/, "");
if (location.protocol === "file:" && !folder.endsWith("/.tessera/report")) {
  const option = ` --report '${folder.replaceAll("'", "'\\''")}'`;
  for (const code of document.querySelectorAll("code")) {
    code.textContent = code.textContent.replace("accept", word => word + option);
  }
}
addEventListener("pageshow", update);
update();
