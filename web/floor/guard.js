// Says so when the client can't run, where the page would be blank. It is a script in ES5, which any browser can read.
var app = document.getElementById("app");

function showInPlaceOfApp(sentence) {
  var page = document.createElement("main");
  // It must be legible across a room, in a browser that may not understand the client's styles.
  page.style.cssText = "padding: 20vh 10vw; font-size: calc(1rem + 1.5vw); text-align: center";
  page.appendChild(document.createElement("p")).appendChild(document.createTextNode(sentence));
  document.body.replaceChild(page, app);
}

// Each came with one browser of the floor: Chromium 85, Safari 15 and Firefox 100.
if (window.AggregateError && window.BigInt64Array && window.WritableStream) {
  // By this time the client has drawn its first page, unless it never arrived, or has failed.
  document.addEventListener("DOMContentLoaded", checkThatItStarted);
} else {
  showInPlaceOfApp(
    "This browser is too old for Robot Night, which needs iOS or Safari 15, Chrome 85, Firefox 100, or a TV from 2022 or later. Update it, or use another device.",
  );
}

function checkThatItStarted() {
  if (!app.firstChild) showInPlaceOfApp("Robot Night could not start. Reload the page, or try another browser.");
}
