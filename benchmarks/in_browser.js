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
    let reply = await ask({ action: "start", game, seats, rules: {}, french: false, level: "expert", deals: 1, seed });
    for (let screen = unpack(reply.value); screen.totals.length === 0; screen = unpack(reply.value)) {
      const move = screen.bots_next ? { action: "bots" } : { action: "move", ...screen.offers[0] };
      reply = await ask({ ...move, saved: reply.saved });
      if (screen.bots_next) times.push(reply.took);
    }
  }
  return times;
}
