export function causeInChinese(message: string): string {
  return message;
}
