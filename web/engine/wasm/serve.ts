import { Core, type Folders } from './core';
import type { Answer, Call, Order, Port, Reply, Setup } from './messages';
import type { MakeModule } from './module';

/** What differs between a browser and Node. */
export interface Host {
  /** Imports the module's own script. */
  script(sharesMemory: boolean): Promise<{ default: MakeModule }>;
  prepare(core: Core, setup: Setup): Folders;
  call(core: Core, call: Call): Answer | Promise<Answer>;
}

/** A worker's whole life. Its owner waits for each answer before the next order. */
export function serve(port: Port<Reply, Order>, host: Host): void {
  let core: Core;
  const obey = async (order: Order): Promise<Answer> => {
    if ('call' in order) return host.call(core, order.call);
    const { setup } = order;
    const { default: make } = await host.script(setup.sharesMemory);
    core = await Core.load(make, setup, (progress) => port.send({ progress }));
    const answer = core.start(setup, host.prepare(core, setup));
    return 'error' in answer ? answer : { result: core.stopFlag };
  };
  port.listen((order) => {
    void obey(order)
      .catch((error): Answer => ({ error: error?.message || String(error), cause: 'other' }))
      .then((answer) => port.send(answer));
  });
}
