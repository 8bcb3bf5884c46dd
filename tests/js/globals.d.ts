// What the scripts use beyond the standard DOM: htmx, the site's own events, and Chromium's file handles.

declare const htmx: {
  trigger(target: Element | null, name: string): void;
  process(root: Node): void;
  ajax(verb: string, path: string, context: { source: Element; event?: Event; values?: FormData }): Promise<void>;
  swap(target: Element, html: string, how: { swapStyle: string }, options: object): void;
  defineExtension(
    name: string,
    extension: { handleSwap(style: string, target: Element, fragment: ParentNode): false | Node[] },
  ): void;
};

type HtmxRequest = { elt: Element; verb: string; path: string; formData: FormData; triggeringEvent?: SubmitEvent };
type HtmxEvent = CustomEvent<{ elt: Element; target: Element; xhr: XMLHttpRequest; requestConfig: HtmxRequest }>;

interface GlobalEventHandlersEventMap {
  "htmx:configRequest": CustomEvent<{
    elt: Element;
    verb: string;
    path: string;
    useUrlParams: boolean;
    headers: Record<string, string>;
    formData: FormData & Iterable<[string, string]> & string[][];
    triggeringEvent?: { submitter?: HTMLButtonElement };
  }>;
  "htmx:beforeSend": HtmxEvent;
  "htmx:afterRequest": HtmxEvent;
  "htmx:beforeSwap": HtmxEvent & { detail: { shouldSwap: boolean } };
  "htmx:afterSwap": HtmxEvent;
  "htmx:sendError": HtmxEvent;
  "htmx:responseError": HtmxEvent;
  "htmx:timeout": HtmxEvent;
  "live:updated": CustomEvent<{ refused: boolean }>;
  "save:read": CustomEvent<{ tone: string; news: string[]; id: string; html: string; pack: string }>;
  "fight:party": CustomEvent<string>;
}

declare function showOpenFilePicker(options: { id: string }): Promise<FileSystemFileHandle[]>;

interface FileSystemFileHandle {
  queryPermission(options: { mode: "read" }): Promise<PermissionState>;
  requestPermission(options: { mode: "read" }): Promise<PermissionState>;
}

interface WorkerOptions {
  extendedLifetime?: boolean;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemFileHandle | null>;
}
