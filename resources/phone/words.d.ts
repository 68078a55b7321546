// The host makes words.js: see ui/phone/words.py.
declare const words: Record<string, Record<string, string>>;
export default words;
export const SOUNDS: string[];
