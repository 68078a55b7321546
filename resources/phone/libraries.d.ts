// packaging/page_libraries.py builds libraries.js from this list.
export * from "../../packaging/js/libraries.js";
