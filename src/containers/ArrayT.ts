import { validateArgument, validateIterable } from "../util/validation";

export function validateIndex(name: string, index: number, size: number): void {
  if (!Number.isInteger(index) || index < 0 || index >= size) {
    throw new RangeError(`${name} ${index} is out of bounds for size ${size}`);
  }
}

/** A growable, bounds-checked array. */
export class ArrayT<T> implements Iterable<T> {
  private items: T[];

  constructor(items: Iterable<T> = []) {
    validateIterable("items", items);
    this.items = [...items];
  }

  Size(): number {
    return this.items.length;
  }

  Get(index: number): T {
    validateIndex("index", index, this.Size());
    return this.items[index];
  }

  Set(index: number, item: T): void {
    validateIndex("index", index, this.Size());
    this.items[index] = item;
  }

  PushBack(item: T): void {
    this.items.push(item);
  }

  PopBack(): T {
    const lastItem = this.Get(this.Size() - 1);
    this.items.pop();
    return lastItem;
  }

  /** The copy constructor. */
  Copy(): ArrayT<T> {
    return new ArrayT(this);
  }

  /** The assignment operator. */
  Assign(other: ArrayT<T>): void {
    validateArgument("other", other, other instanceof ArrayT, "an ArrayT");
    this.items = [...other];
  }

  [Symbol.iterator](): Iterator<T> {
    return this.items.values();
  }
}
