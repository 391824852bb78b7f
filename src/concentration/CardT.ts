/** A card with a value of any type. It starts face down. */
export class CardT<T> {
  constructor(
    private value: T,
    private faceUp: boolean = false,
  ) {}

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
    this.faceUp = faceUp;
  }
}
