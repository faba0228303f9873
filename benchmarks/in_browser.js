// Plays deals against experts in a worker of the book, and times each reply as the page sees it.
async function playDeals({ game, players, deals }) {
  const worker = new Worker(document.documentElement.dataset.worker, { type: "module" });
  window.worker = worker;
  worker.postMessage({ touchPoints: 0, game, useSnapshot: false });
  const ask = (request) =>
    new Promise((resolve, reject) => {
      const start = performance.now();
      worker.onmessage = ({ data }) => {
        if (data.failed || data.error) reject(new Error(data.failed ?? data.error));
        else if (data.id) resolve({ ...data, took: performance.now() - start });
      };
      worker.postMessage({ id: 1, lang: "en", ...request });
    });
  const times = [];
  const seats = Array.from({ length: players }, (_, seat) => ({ name: `P${seat}`, person: seat === 0 }));
  for (let seed = 0; seed < deals; seed += 1) {
    const choices = { seats, rules: {}, french: false, level: "expert", deals: 1 };
    let { screen, saved } = wire.unpack((await ask({ action: "play/start", game, choices, seed })).value);
    while (screen.totals.length === 0) {
      const { seat, move } = screen.offers[0] ?? {};
      const reply = await ask(screen.bots_next ? { action: "play/bots", saved } : { action: "play/move", saved, seat, move });
      if (screen.bots_next) times.push(reply.took);
      ({ screen, saved } = wire.unpack(reply.value));
    }
  }
  return times;
}
