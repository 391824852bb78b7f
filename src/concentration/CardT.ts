import { validateType } from "../util/validation";

/** A card with a value of any type. It starts face down. */
export class CardT<T> {
  constructor(
    private value: T,
    private faceUp: boolean = false,
  ) {
    validateType("faceUp", faceUp, "boolean");
  }

  GetValue(): T {
    return this.value;
  }

  SetValue(value: T): void {
    this.value = value;
  }

  IsFaceUp(): boolean {
    return this.faceUp;
  }

  SetFaceUp(faceUp: boolean): void {
    validateType("faceUp", faceUp, "boolean");
    this.faceUp = faceUp;
  }
}
