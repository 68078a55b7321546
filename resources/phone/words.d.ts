// ui/phone/words.py makes words.js.
declare const byLanguage: Record<string, Record<string, string>>;
export default byLanguage;
