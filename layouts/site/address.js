// Some hosts drop `index.html` and the last slash, and every relative link would then miss.
// This runs before any of them is read.
if (!/\/(index(\.html)?)?$/.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
}
