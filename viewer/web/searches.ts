// Runs long searches in a worker, which has its own copy of the engine, so that the page never waits.
import { element } from "./dom";
import { type CreateEngine, explorer, wasmBinary } from "./engine";

// A search that an edit has made useless may end by itself, which is quicker than a new worker.
const patienceMs = 150;

// The worker's script, so it may use nothing else from this file. Its first message is the engine.
// It answers each job with null when the search begins, and then with the result.
function work(create: CreateEngine) {
  let engine: ReturnType<CreateEngine> | undefined;
  onmessage = ({ data }: MessageEvent<Uint8Array>) => {
    const answered = engine?.then((loaded) => {
      postMessage(null);
      const result = loaded.runJob(data);
      postMessage(result, { transfer: [result.buffer] });
    });
    answered?.catch(reportError);
    engine ??= create({ wasmBinary: data });
  };
}

let address: string | undefined;
let worker: Worker | undefined;
let isBusy = false;
let begunAt = Infinity;

function stop() {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
  isBusy = false;
}

function start() {
  const script = () => [element("engine").textContent, `;(${work.toString()})(createEngine)`];
  address ??= URL.createObjectURL(new Blob(script(), { type: "text/javascript" }));
  const started = new Worker(address);
  started.postMessage(wasmBinary);
  started.onmessage = ({ data }: MessageEvent<Uint8Array | null>) => {
    begunAt = performance.now();
    if (!data) return;
    isBusy = false;
    explorer.finishJob(data);
    updateSearches();
  };
  started.onerror = () => {
    explorer.skipJob("The browser would not run this search. Try a maze of 64×64 or less.");
    stop();
  };
  return started;
}

// For each frame, for as long as the explorer is searching.
export function updateSearches() {
  if (isBusy && !explorer.isJobCurrent() && performance.now() - begunAt > patienceMs) stop();
  const job = isBusy ? [] : explorer.takeJob();
  if (job.length === 0) return;
  isBusy = true;
  begunAt = Infinity;
  (worker ??= start()).postMessage(job);
}
