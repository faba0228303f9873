// Some hosts show bieten/index.html at the address "bieten", from where every relative link starts one folder too
// high. So does the way to this script, which therefore lies in each such folder and in the one above.

// Not a redirect, since the host might drop the slash again.
if (!/\/(index(\.html)?)?$/.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}

export {};
