interface Step<State> {
  before: Partial<State>;
  after: Partial<State>;
  gesture: unknown;
}

/** Undo and redo. A step restores the fields that it set, and no others. */
export class History<State extends object> {
  private done: Step<State>[] = [];
  private undone: Step<State>[] = [];

  /** The oldest steps go once the weight of all of them passes `capacity`. */
  constructor(
    private readonly weigh: (change: Partial<State>) => number,
    private readonly capacity: number,
  ) {}

  get canUndo() {
    return this.done.length > 0;
  }

  get canRedo() {
    return this.undone.length > 0;
  }

  /** Successive changes with the same `gesture`, such as the frames of a drag, are one step. */
  record(state: State, change: Partial<State>, gesture?: unknown) {
    const before = Object.fromEntries(Object.keys(change).map((key) => [key, state[key as keyof State]]));
    const last = this.done.at(-1);
    const merged = gesture !== undefined && last?.gesture === gesture && !this.canRedo ? this.done.pop() : undefined;
    this.done.push({
      before: { ...before, ...merged?.before } as Partial<State>,
      after: { ...merged?.after, ...change },
      gesture,
    });
    this.undone = [];

    let weight = this.done.reduce((sum, step) => sum + this.weigh(step.before), 0);
    while (weight > this.capacity && this.done.length > 1) weight -= this.weigh(this.done.shift()?.before ?? {});
  }

  undo(): Partial<State> {
    const step = this.done.pop();
    if (step) this.undone.push(step);
    return step?.before ?? {};
  }

  redo(): Partial<State> {
    const step = this.undone.pop();
    if (step) this.done.push({ ...step, gesture: undefined });
    return step?.after ?? {};
  }

  clear() {
    this.done = [];
    this.undone = [];
  }
}
