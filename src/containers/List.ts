import { validateIterable, validateType } from "../util/validation";
import { validateIndex } from "./ArrayT";

/** A sortable, bounds-checked sequence. */
export class List<T> implements Iterable<T> {
  private items: T[];

  constructor(items: Iterable<T> = []) {
    validateIterable("items", items);
    this.items = [...items];
  }

  get size(): number {
    return this.items.length;
  }

  get(index: number): T {
    validateIndex("index", index, this.size);
    return this.items[index];
  }

  append(item: T): void {
    this.items.push(item);
  }

  removeAt(index: number): T {
    validateIndex("index", index, this.size);
    return this.items.splice(index, 1)[0];
  }

  clear(): void {
    this.items = [];
  }

  sort(compare: (a: T, b: T) => number): this {
    validateType("compare", compare, "function");
    this.items.sort(compare);
    return this;
  }

  toString(): string {
    return this.items.join(" ");
  }

  [Symbol.iterator](): Iterator<T> {
    return this.items.values();
  }
}
