/// <reference lib="esnext.disposable" preserve="true" />
import { isRunning, run } from "./engine.js";
import { refuse, WayfieldError } from "./error.js";
import { Frame } from "./frame.js";

export interface Resource {
  /** The name of its class. */
  readonly kind: string;
  /** The C function that frees it. */
  readonly release: string;
  /** 0 once it is freed. */
  address: number;
}

function release(resource: Resource): void {
  if (isRunning()) run(resource.release, resource.address);
  resource.address = 0;
}

const forgotten = new FinalizationRegistry(release);

let resourceOf: (value: unknown) => Resource | undefined;

/** An object in the library's memory, whose size the garbage collector cannot see. */
export class Handle {
  readonly #resource: Resource;

  static {
    resourceOf = (value) =>
      typeof value === "object" && value !== null && #resource in value ? value.#resource : undefined;
  }

  protected constructor(resource: Resource) {
    this.#resource = resource;
    forgotten.register(this, resource, resource);
  }

  /** Gives its memory back now. Objects may be freed in any order, and more than once. */
  free(): void {
    const resource = this.#resource;
    if (Frame.current?.holds((held) => held === resource)) {
      throw new WayfieldError("invalid-argument", `a callback cannot free the ${resource.kind} that is in use`);
    }
    forgotten.unregister(resource);
    release(resource);
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

/** An object of this class, without the call that its constructor makes. */
export function adopt<T extends Handle>(type: new (...values: never[]) => T, resource: Resource): T {
  return Reflect.construct(Handle, [resource], type) as T;
}

/** The address of an object that the call only reads. */
export function reading(frame: Frame, kind: string, value: unknown, name: string): number {
  const resource = resourceOf(value);
  if (resource?.kind !== kind) refuse(name, `an instance of ${kind}`, value);
  if (resource.address === 0) throw new WayfieldError("invalid-argument", `the ${kind} has been freed`);
  frame.handles.push(resource);
  return resource.address;
}

/** The address of an object that the call changes. */
export function changing(frame: Frame, kind: string, value: unknown, name: string): number {
  // By kind, because two objects can stand for one graph.
  if (frame.outer?.holds((held) => held.kind === kind)) {
    throw new WayfieldError("invalid-argument", `a callback cannot change any ${kind} while one is in use`);
  }
  return reading(frame, kind, value, name);
}
