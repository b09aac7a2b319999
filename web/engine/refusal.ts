/** The API's refusal, in its own words. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly kind: 'not-found' | 'conflict' | 'other',
    message: string,
  ) {
    super(message);
  }
}
