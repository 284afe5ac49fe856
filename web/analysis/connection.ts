import backendScript from 'virtual:backend';
import type { Backend, Reply, Request } from './backend';

export interface Connection {
  /** False once the engine has died; the tables loaded into it are gone. */
  alive: boolean;
  call<Method extends keyof Backend>(
    method: Method,
    ...args: Parameters<Backend[Method]>
  ): Promise<Awaited<ReturnType<Backend[Method]>>>;
}

let shared: Connection | undefined;
let workersRun = true;
let workerAddress: string | undefined;

/** The one engine of all the elements on a page, started again if it has died. */
export function connection(): Connection {
  if (!shared?.alive) shared = connect();
  return shared;
}

type Port = Pick<MessagePort, 'postMessage' | 'onmessage'>;

function startWorker(): Worker | null {
  // A classic worker from a blob is the kind that also runs from file:// and in a sandboxed frame.
  workerAddress ??= URL.createObjectURL(new Blob([`(${backendScript})().serve(self)`], { type: 'text/javascript' }));
  try {
    return new Worker(workerAddress);
  } catch {
    return null; // WebKit throws where a policy forbids workers; other browsers fire `error`.
  }
}

function startOnThisThread(): Port {
  const { port1, port2 } = new MessageChannel();
  backendScript().serve(port2);
  return port1;
}

function connect(): Connection {
  const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  const worker = workersRun ? startWorker() : null;
  const port: Port = (worker as Port | null) ?? startOnThisThread();
  let started = false;
  let nextId = 0;

  function die() {
    link.alive = false;
    worker?.terminate();
    for (const { reject } of waiting.values()) reject(new Error('The engine stopped.'));
  }

  worker?.addEventListener('error', (event) => {
    event.preventDefault();
    workersRun = started;
    die();
  });
  port.onmessage = ({ data }: MessageEvent<Reply>) => {
    started = true;
    if (data.kind === 'crashed') die();
    if (data.kind !== 'answer') return;
    waiting.get(data.id)?.resolve(data.value as never);
    waiting.delete(data.id);
  };

  const link: Connection = {
    alive: true,
    call: (method, ...args) =>
      new Promise((resolve, reject) => {
        const id = nextId++;
        waiting.set(id, { resolve, reject });
        port.postMessage({ id, method, args } satisfies Request);
      }),
  };
  return link;
}
