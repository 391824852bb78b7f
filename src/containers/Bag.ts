import { Random } from "../util/Random";
import { validateArgument } from "../util/validation";
import { ArrayT } from "./ArrayT";

/** An unordered collection whose items are drawn at random. */
export class Bag<T> implements Iterable<T> {
  private readonly items: ArrayT<T>;

  constructor(
    items: Iterable<T> = [],
    private readonly random: Random = new Random(),
  ) {
    validateArgument("random", random, random instanceof Random, "a Random");
    this.items = new ArrayT(items);
  }

  get size(): number {
    return this.items.Size();
  }

  add(item: T): void {
    this.items.PushBack(item);
  }

  /** Removes and returns a uniformly random item. */
  draw(): T {
    if (this.size === 0) throw new RangeError("the bag is empty");
    const index = this.random.nextInt(this.size);
    const drawnItem = this.items.Get(index);
    this.items.Set(index, this.items.Get(this.size - 1));
    this.items.PopBack();
    return drawnItem;
  }

  /** Draws every item, which is a Fisher-Yates shuffle. */
  drawAll(): T[] {
    return Array.from({ length: this.size }, () => this.draw());
  }

  [Symbol.iterator](): Iterator<T> {
    return this.items[Symbol.iterator]();
  }
}
