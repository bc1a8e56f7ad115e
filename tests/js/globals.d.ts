// What the page's head provides to its scripts.

declare const htmx: { ajax(method: string, url: string, request: object): Promise<void> };

interface Window {
  early: (HTMLButtonElement | null)[] | null;
  lesson?: import("../../games/client/lesson/main.js").Lesson;
}
