import { catchRefusal } from "../../util/errors";

/** `subject` names what is written, for the message of a failure. */
type Write = { readonly subject: string; readonly run: () => void };

/** The writes that have not yet succeeded. Each is idempotent, and so is retried until it does. */
export class WriteQueue {
  private readonly writesByKey: Map<string, Write> = new Map();
  private hasReportedFailure: boolean = false;

  constructor(private readonly printLine: (text: string) => void) {}

  /** Replaces any pending write of `key`. */
  add(key: string, subject: string, run: () => void): void {
    this.writesByKey.set(key, { subject, run });
  }

  /** Tries each write in order. Of consecutive failures, only the first is reported. */
  flush(): void {
    for (const [key, { subject, run }] of this.writesByKey)
      catchRefusal(
        () => {
          run();
          this.writesByKey.delete(key);
        },
        ({ message }) => {
          if (!this.hasReportedFailure) this.printLine(`This ${subject} cannot be saved: ${message}`);
          this.hasReportedFailure = true;
        },
      );
    if (this.writesByKey.size === 0) this.hasReportedFailure = false;
  }
}
